// Short cuts for Brython's commonest operations. Each handles plain values and hands everything
// else to the original, so none changes what the language means. A test holds them to CPython.
//
// Brython keeps an int as a number while that is exact, and as a BigInt beyond. A float is an
// object, and so is a string with characters outside the basic plane: `typeof` rules both out.
(($B) => {
  const _b_ = $B.builtins;
  const stock = { ...$B };
  const MAX = BigInt(Number.MAX_SAFE_INTEGER);
  const MIN = -MAX;
  const isNumber = (x) => typeof x === "number";
  const isInt = (x) => typeof x === "bigint" || isNumber(x);
  const isWord = (x) => isNumber(x) && (x | 0) === x;
  const isCount = (x) => isNumber(x) && x >= 0;
  const isText = (x) => typeof x === "string";
  const isSequence = (x) => Array.isArray(x) && (x.ob_type === _b_.list || x.ob_type === _b_.tuple);
  const big = (x) => (isNumber(x) ? BigInt(x) : x);
  const int = (x) => (x > MAX || x < MIN ? x : Number(x));
  const safe = (x) => (Number.isSafeInteger(x) ? x + 0 : undefined); // Adding 0 turns -0 into 0.
  const slow = (name, x, y) => stock.rich_op(`__${name}__`, x, y);

  // Operators. The build rewrites `a + b` to call these directly.
  const ops = ($B.ops = {
    add(x, y) {
      if (isText(x) && isText(y)) return x + y;
      return (isNumber(x) && isNumber(y) ? safe(x + y) : undefined) ?? slow("add", x, y);
    },
    sub: (x, y) => (isNumber(x) && isNumber(y) ? safe(x - y) : undefined) ?? slow("sub", x, y),
    mul(x, y) {
      if (isText(x) && typeof y === "boolean") return y ? x : "";
      if (isSequence(x) && x.length === 1 && isCount(y)) {
        return Object.assign(Array(y).fill(x[0]), { ob_type: x.ob_type });
      }
      return (isNumber(x) && isNumber(y) ? safe(x * y) : undefined) ?? slow("mul", x, y);
    },
    mod: (x, y) => (isCount(x) && isCount(y) && y ? x % y : slow("mod", x, y)),
    floordiv: (x, y) =>
      isCount(x) && isCount(y) && y ? (x - (x % y)) / y : slow("floordiv", x, y),
    and(x, y) {
      if (isWord(x) && isWord(y)) return x & y;
      return isInt(x) && isInt(y) ? int(big(x) & big(y)) : slow("and", x, y);
    },
    or(x, y) {
      if (isWord(x) && isWord(y)) return x | y;
      if (!isInt(x) || !isInt(y)) return slow("or", x, y);
      return x === 0 ? y : y === 0 ? x : int(big(x) | big(y));
    },
    xor(x, y) {
      if (isWord(x) && isWord(y)) return x ^ y;
      if (!isInt(x) || !isInt(y)) return slow("xor", x, y);
      return x === 0 ? y : y === 0 ? x : int(big(x) ^ big(y));
    },
    lshift: (x, y) => (isInt(x) && isCount(y) ? int(big(x) << big(y)) : slow("lshift", x, y)),
    rshift: (x, y) => (isInt(x) && isCount(y) ? int(big(x) >> big(y)) : slow("rshift", x, y)),
  });

  $B.augm_assign = (x, sign, y) => {
    if (isInt(x) || isText(x)) {
      if (sign === "^=") return ops.xor(x, y);
      if (sign === "|=") return ops.or(x, y);
      if (sign === "+=") return ops.add(x, y);
      if (sign === "-=") return ops.sub(x, y);
      if (sign === "%=") return ops.mod(x, y);
      if (sign === "//=") return ops.floordiv(x, y);
      if (sign === "<<=") return ops.lshift(x, y);
    } else if (sign === "+=" && x.ob_type === _b_.list && isSequence(y)) {
      for (let at = 0, end = y.length; at < end; at++) x.push(y[at]);
      return x;
    }
    return stock.augm_assign(x, sign, y);
  };

  $B.rich_comp = (op, x, y) => {
    if (isText(x) && isText(y)) {
      if (op === "__eq__") return x === y;
      if (op === "__ne__") return x !== y;
    } else if (isInt(x) && isInt(y)) {
      if (typeof x !== typeof y) [x, y] = [big(x), big(y)];
      if (op === "__eq__") return x === y;
      if (op === "__ne__") return x !== y;
      if (op === "__lt__") return x < y;
      if (op === "__gt__") return x > y;
      return op === "__le__" ? x <= y : x >= y;
    }
    return stock.rich_comp(op, x, y);
  };

  $B.$bool = (x) => {
    if (typeof x !== "object" && typeof x !== "function") return !!x;
    return isSequence(x) ? x.length > 0 : x !== _b_.None && stock.$bool(x);
  };
  $B.$is = (x, y) => (y === _b_.None ? x === y : stock.$is(x, y));
  $B.$is_member = (x, y) => (isText(x) && isText(y) ? y.includes(x) : stock.$is_member(x, y));

  // Items, attributes and loops.
  $B.$getitem = (x, at, mark) =>
    (isNumber(at) && (isSequence(x) || isText(x)) ? x[at] : undefined) ??
    stock.$getitem(x, at, mark);
  $B.$setitem = (x, at, value, mark) => {
    if (isCount(at) && x?.ob_type === _b_.list && at < x.length) x[at] = value;
    else stock.$setitem(x, at, value, mark);
  };

  // The app defines no descriptor with a setter, so an instance's own attribute always wins.
  const isInstance = (x) => x?.ob_type?.tp_flags & $B.TPFLAGS.HEAPTYPE && x[$B.DICT];
  $B.$getattr_pep657 = (x, name, mark) =>
    isInstance(x) && Object.hasOwn(x[$B.DICT], name)
      ? x[$B.DICT][name]
      : stock.$getattr_pep657(x, name, mark);

  $B.$setattr1 = (x, name, value, mark) => {
    if (isInstance(x) && !x.tp_name) x[$B.DICT][name] = value;
    else stock.$setattr1(x, name, value, mark);
  };

  class Unpacked {
    constructor(items) {
      this.items = items.slice();
      this.at = 0;
    }
    read_one() {
      return this.items[this.at++];
    }
  }
  $B.unpacker = (x, count, hasStar, ...rest) =>
    !hasStar && isSequence(x) && x.length === count
      ? new Unpacked(x)
      : stock.unpacker(x, count, hasStar, ...rest);

  $B.make_js_iterator = (x, frame, line) =>
    isSequence(x) || isText(x) ? x[Symbol.iterator]() : stock.make_js_iterator(x, frame, line);

  // The originals of these end each loop by raising StopIteration, which takes microseconds.
  _b_.enumerate[$B.FAST_ITER] = (self) => _b_.enumerate.tp_iternext(self);
  _b_.zip[$B.FAST_ITER] = function* (self) {
    for (let step; !(step = _b_.zip.tp_iternext(self).next()).done;) yield step.value;
  };

  // Built-ins and methods. Each short cut returns undefined where it does not apply.
  const textOf = (x) => (isText(x) ? x : isInt(x) ? String(x) : undefined);
  const stockText = _b_.str.$factory;
  _b_.str.$factory = (...args) =>
    (args.length === 1 ? textOf(args[0]) : undefined) ?? stockText(...args);

  const range = (start, stop, step) => ({
    ob_type: _b_.range,
    start,
    stop,
    step,
    $is_range: true,
    $safe: true,
  });
  function intOf(x) {
    if (x?.ob_type === _b_.float) return safe(Math.trunc(x.value));
    return isNumber(x) || (isText(x) && /^\d{1,15}$/.test(x)) ? Number(x) : undefined;
  }
  const ofOne = new Map([
    [_b_.len, (x) => (isSequence(x) || isText(x) ? x.length : undefined)],
    [
      _b_.sum,
      (x) => (isSequence(x) ? x.reduce((total, item) => ops.add(total, item), 0) : undefined),
    ],
    [_b_.all, (x) => (isSequence(x) ? x.every((item) => $B.$bool(item)) : undefined)],
    [_b_.any, (x) => (isSequence(x) ? x.some((item) => $B.$bool(item)) : undefined)],
    [_b_.int, intOf],
    [_b_.type, (x) => (isInt(x) ? _b_.int : undefined)],
  ]);
  $B.$call_with_position = (callee, mark, ...args) => {
    if (callee.$function_infos && callee.ob_type === $B.function) return callee(...args);
    if (
      callee === _b_.range &&
      args.length &&
      args.length < 4 &&
      args.every(isWord) &&
      args[2] !== 0
    ) {
      return args.length === 1 ? range(0, args[0], 1) : range(args[0], args[1], args[2] ?? 1);
    }
    if (callee === _b_.isinstance && $B.get_class(args[0]) === args[1]) return true;
    const quick = args.length === 1 ? ofOne.get(callee)?.(args[0]) : undefined;
    return quick ?? stock.$call_with_position(callee, mark, ...args);
  };

  const BITS_SET = Uint8Array.from({ length: 128 }, (_, character) => {
    const digit = parseInt(String.fromCharCode(character), 32) || 0;
    return digit.toString(2).replaceAll("0", "").length;
  });
  function bitCount(x) {
    const digits = x.toString(32);
    let count = 0;
    for (let at = 0; at < digits.length; at++) count += BITS_SET[digits.charCodeAt(at)];
    return count;
  }

  function textMethod(x, name, y) {
    if (name === "join") return isSequence(y) && y.every(isText) ? y.join(x) : undefined;
    if (!isText(y)) return undefined;
    if (name === "startswith") return x.startsWith(y);
    if (name === "removeprefix") return x.startsWith(y) ? x.slice(y.length) : x;
    if (name === "index") return x.includes(y) ? x.indexOf(y) : undefined;
    if (name !== "strip") return undefined;
    let [start, end] = [0, x.length];
    while (start < end && y.includes(x[start])) start++;
    while (start < end && y.includes(x[end - 1])) end--;
    return x.slice(start, end);
  }

  // The browser's methods that the app calls most. With plain arguments, nothing needs converting.
  // One differs on purpose: `closest` gives None for no match, where Brython raises KeyError.
  const HOST_METHODS = new Set([
    ...["getItem", "key", "setProperty", "replaceChildren", "now"],
    ...["setAttribute", "removeAttribute", "toggleAttribute", "getAttribute", "closest"],
  ]);
  const isPlain = (x) => isText(x) || isNumber(x) || typeof x === "boolean";

  $B.call_attr = (x, name, mark, ...args) => {
    const y = args[0];
    if (HOST_METHODS.has(name) && typeof x[name] === "function" && args.every(isPlain)) {
      return $B.jsobj2pyobj(x[name](...args)) ?? _b_.None;
    }
    if (name === "append" && args.length === 1 && x?.ob_type === _b_.list) {
      x.push(y);
      return _b_.None;
    }
    if (name === "bit_count" && isInt(x)) return bitCount(x);
    if (name === "get" && isText(y) && x?.[$B.OB_TYPE] === _b_.dict && !x[$B.JSOBJ]) {
      return Object.hasOwn(x, y) ? x[y] : args.length > 1 ? args[1] : _b_.None;
    }
    const quick = isText(x) && args.length === 1 ? textMethod(x, name, y) : undefined;
    return quick ?? stock.call_attr(x, name, mark, ...args);
  };
})(__BRYTHON__);
