// Short cuts for Brython's commonest operations. Each handles plain values and hands everything
// else to the original, so none changes what Python means. A test holds them to CPython.
//
// Brython keeps an int as a number while that is exact and as a BigInt beyond. Strings with
// characters outside the basic plane are objects, so `typeof` rules them out here.
(($B) => {
  const _b_ = $B.builtins;
  const stock = { ...$B, ..._b_ };
  const MAX = BigInt(Number.MAX_SAFE_INTEGER);
  const MIN = -MAX;
  const isInt = (x) => typeof x === "bigint" || typeof x === "number";
  const isWord = (x) => typeof x === "number" && (x | 0) === x;
  const isCount = (x) => typeof x === "number" && x >= 0;
  const isSequence = (x) => x?.ob_type === _b_.list || x?.ob_type === _b_.tuple;
  const int = (x) => (x > MAX || x < MIN ? x : Number(x));
  const big = (x) => (typeof x === "bigint" ? x : BigInt(x));
  const exact = (z, op, x, y) =>
    typeof x === "number" && typeof y === "number" && Number.isSafeInteger((z = z(x, y)))
      ? z + 0 // Adding zero turns -0 into 0.
      : stock.rich_op(op, x, y);
  const plus = (x, y) => x + y;
  const minus = (x, y) => x - y;
  const times = (x, y) => x * y;

  const ops = ($B.ops = {
    add: (x, y) => exact(plus, "__add__", x, y),
    sub: (x, y) => exact(minus, "__sub__", x, y),
    mul: (x, y) => exact(times, "__mul__", x, y),
    mod: (x, y) => (isCount(x) && isCount(y) && y ? x % y : stock.rich_op("__mod__", x, y)),
    floordiv: (x, y) =>
      isCount(x) && isCount(y) && y ? (x - (x % y)) / y : stock.rich_op("__floordiv__", x, y),
    and(x, y) {
      if (isWord(x) && isWord(y)) return x & y;
      return isInt(x) && isInt(y) ? int(big(x) & big(y)) : stock.rich_op("__and__", x, y);
    },
    or(x, y) {
      if (isWord(x) && isWord(y)) return x | y;
      if (x === 0 && typeof y === "bigint") return y;
      return isInt(x) && isInt(y) ? int(big(x) | big(y)) : stock.rich_op("__or__", x, y);
    },
    xor(x, y) {
      if (isWord(x) && isWord(y)) return x ^ y;
      if (x === 0 && typeof y === "bigint") return y;
      return isInt(x) && isInt(y) ? int(big(x) ^ big(y)) : stock.rich_op("__xor__", x, y);
    },
    lshift: (x, y) =>
      isInt(x) && isCount(y) ? int(big(x) << big(y)) : stock.rich_op("__lshift__", x, y),
    rshift: (x, y) =>
      isInt(x) && isCount(y) ? int(big(x) >> big(y)) : stock.rich_op("__rshift__", x, y),
  });

  $B.augm_assign = (x, sign, y) => {
    if (isInt(x) || typeof x === "string") {
      switch (sign) {
        case "+=": return ops.add(x, y);
        case "-=": return ops.sub(x, y);
        case "&=": return ops.and(x, y);
        case "|=": return ops.or(x, y);
        case "^=": return ops.xor(x, y);
        case "%=": return ops.mod(x, y);
        case "//=": return ops.floordiv(x, y);
      }
    }
    return stock.augm_assign(x, sign, y);
  };

  $B.$bool = (x) => {
    if (typeof x !== "object" && typeof x !== "function") return !!x;
    if (x === _b_.None) return false;
    return isSequence(x) ? x.length > 0 : stock.$bool(x);
  };

  $B.rich_comp = (op, x, y) => {
    if (typeof x === typeof y && (typeof x === "string" || isInt(x))) {
      if (op === "__eq__") return x === y;
      if (op === "__ne__") return x !== y;
    }
    return stock.rich_comp(op, x, y);
  };

  $B.$is = (x, y) => (y === _b_.None ? x === y : stock.$is(x, y));

  $B.$getitem = (x, at, mark) =>
    (typeof at === "number" && isSequence(x) ? x[at] : undefined) ?? stock.$getitem(x, at, mark);

  $B.$setitem = (x, at, value, mark) => {
    if (x?.ob_type === _b_.list && isCount(at) && at < x.length) x[at] = value;
    else stock.$setitem(x, at, value, mark);
  };

  // The app defines no descriptor with a setter, so an instance's own attribute always wins.
  const isInstance = (x) => x?.ob_type?.tp_flags & $B.TPFLAGS.HEAPTYPE && x[$B.DICT];
  $B.$getattr_pep657 = (x, name, mark) =>
    isInstance(x) && Object.hasOwn(x[$B.DICT], name)
      ? x[$B.DICT][name]
      : stock.$getattr_pep657(x, name, mark);

  $B.make_js_iterator = (x, frame, line) => {
    if (isSequence(x) || typeof x === "string") return x[Symbol.iterator]();
    return stock.make_js_iterator(x, frame, line);
  };

  // The originals of these end each loop by raising StopIteration, which takes microseconds.
  _b_.enumerate[$B.FAST_ITER] = (self) => _b_.enumerate.tp_iternext(self);
  _b_.zip[$B.FAST_ITER] = function* (self) {
    for (let step; !(step = _b_.zip.tp_iternext(self).next()).done; ) yield step.value;
  };
  _b_.sum = (...args) =>
    args.length === 1 && isSequence(args[0])
      ? args[0].reduce((total, item) => ops.add(total, item), 0)
      : stock.sum(...args);
  _b_.len = (x) => (isSequence(x) || typeof x === "string" ? x.length : stock.len(x));

  const isText = (x) => typeof x === "string";
  const BITS_SET = Uint8Array.from({ length: 128 }, (_, character) => {
    const digit = parseInt(String.fromCharCode(character), 32) || 0;
    return digit.toString(2).replaceAll("0", "").length;
  });
  $B.call_attr = (x, name, mark, ...args) => {
    if (name === "append" && x?.ob_type === _b_.list && args.length === 1) {
      x.push(args[0]);
      return _b_.None;
    }
    if (name === "join" && isText(x) && isSequence(args[0]) && args[0].every(isText)) {
      return args[0].join(x);
    }
    if (name === "bit_count" && isInt(x)) {
      const digits = x.toString(32);
      let count = 0;
      for (let at = 0; at < digits.length; at++) count += BITS_SET[digits.charCodeAt(at)];
      return count;
    }
    return stock.call_attr(x, name, mark, ...args);
  };
})(__BRYTHON__);
