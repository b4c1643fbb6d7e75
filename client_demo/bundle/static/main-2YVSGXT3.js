import"./chunk-D3I4MQDE.js";
