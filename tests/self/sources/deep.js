const depth = (calls) => (calls === 0 ? 0 : 1 + depth(calls - 1));
console.log(depth(100042) - 100000);
