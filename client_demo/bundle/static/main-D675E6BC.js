import"./chunk-XWRDKG3O.js";
