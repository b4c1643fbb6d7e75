import"./chunk-TPLVJDBL.js";
