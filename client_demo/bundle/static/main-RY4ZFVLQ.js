import"./chunk-REVWN5NV.js";
