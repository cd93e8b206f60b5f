// Python's operations, as rewritten code calls them. Each handles plain values itself, and hands
// the rest to Brython. A test breaks every `return` in this file in turn, and needs a case in
// tests/fixtures/sampler.py that then differs from CPython.
//
// Brython keeps an int as a number while that is exact, and as a BigInt beyond. A float is an
// object, and so is a string with characters outside the basic plane: `typeof` rules both out.
(($B) => {
  const _b_ = $B.builtins;
  const { None, list, tuple, dict, range } = _b_;
  const { ops, DICT, OB_TYPE, JSOBJ, function: Function, module: Module } = $B;
  const stock = { ...$B };
  const { bind, makeClass, unpack } = ops;
  const { hasOwn } = Object;
  const { isSafeInteger } = Number;
  const MAX = BigInt(Number.MAX_SAFE_INTEGER);
  const MIN = -MAX;

  const isNumber = (x) => typeof x === "number";
  const isInt = (x) => typeof x === "bigint" || typeof x === "number";
  const isWord = (x) => typeof x === "number" && (x | 0) === x;
  const isCount = (x) => typeof x === "number" && x >= 0;
  const isText = (x) => typeof x === "string";
  const isPrimitive = (x) => typeof x !== "object" && typeof x !== "function";
  const isSequence = (x) => Array.isArray(x) && (x.ob_type === list || x.ob_type === tuple);
  const isDict = (x) => x?.[OB_TYPE] === dict && !x[JSOBJ];
  const isSmallRange = (x) => x?.ob_type === range && x.$safe;
  const isNode = (x) => x instanceof (globalThis.Node ?? Boolean);
  const int = (x) => (x > MAX || x < MIN ? x : Number(x));

  function typed(items, type) {
    items.ob_type = type;
    return items;
  }
  ops.list = (items) => typed(items, list);
  ops.tuple = (items) => typed(items, tuple);

  // Text. Many of Brython's functions forget to wrap a result with an emoji in it, which then
  // counts as two characters. So all that they return goes through `checked`.
  const SURROGATE = /[\ud800-\udfff]/;
  ops.text = (x) => (SURROGATE.test(x) ? $B.String(x) : x);
  const checked = (x) => (isText(x) ? ops.text(x) : (x ?? None));
  ops.str = (x) => (isText(x) || isNumber(x) ? String(x) : checked(_b_.str.$factory(x)));

  // Arithmetic. `sign` is given for `x += y` and its kind. Adding 0 turns -0 into 0.
  function slowly(name, x, y, sign) {
    if (sign) return checked(stock.augm_assign(x, sign, y));
    return checked(stock.rich_op(name, x, y));
  }
  ops.add = (x, y, sign) => {
    if (typeof x === "number" && typeof y === "number" && isSafeInteger(x + y)) return x + y;
    if (isText(x) && isText(y)) return x + y;
    if (isSequence(x) && x.ob_type === y?.ob_type) {
      if (!sign || x.ob_type === tuple) return typed(x.concat(y), x.ob_type);
      for (let at = 0, end = y.length; at < end; at++) x.push(y[at]);
      return x;
    }
    return slowly("__add__", x, y, sign);
  };
  ops.sub = (x, y, sign) => {
    if (typeof x === "number" && typeof y === "number" && isSafeInteger(x - y)) return x - y;
    if (isInt(x) && isInt(y)) return int(BigInt(x) - BigInt(y));
    return slowly("__sub__", x, y, sign);
  };
  ops.mul = (x, y, sign) => {
    if (typeof x === "number" && typeof y === "number" && isSafeInteger(x * y)) return x * y + 0;
    if (!sign && isSequence(x) && x.length === 1 && isCount(y)) {
      return typed(Array(y).fill(x[0]), x.ob_type);
    }
    return slowly("__mul__", x, y, sign);
  };
  ops.mod = (x, y, sign) => {
    if (isCount(x) && isCount(y) && y) return x % y;
    return slowly("__mod__", x, y, sign);
  };
  ops.floordiv = (x, y, sign) => {
    if (isCount(x) && isCount(y) && y) return (x - (x % y)) / y;
    return slowly("__floordiv__", x, y, sign);
  };

  // Bits. The solver spends most of its time in the first line of these three.
  ops.and = (x, y, sign) => {
    if (typeof x === "bigint" && typeof y === "bigint") return int(x & y);
    if (isWord(x) && isWord(y)) return x & y;
    if (isInt(x) && isInt(y)) return x && y && int(BigInt(x) & BigInt(y));
    return slowly("__and__", x, y, sign);
  };
  ops.or = (x, y, sign) => {
    if (typeof x === "bigint" && typeof y === "bigint") return int(x | y);
    if (isWord(x) && isWord(y)) return x | y;
    if (isInt(x) && isInt(y)) return x && y ? int(BigInt(x) | BigInt(y)) : x || y;
    return slowly("__or__", x, y, sign);
  };
  ops.xor = (x, y, sign) => {
    if (typeof x === "bigint" && typeof y === "bigint") return int(x ^ y);
    if (isWord(x) && isWord(y)) return x ^ y;
    if (isInt(x) && isInt(y)) return x && y ? int(BigInt(x) ^ BigInt(y)) : x || y;
    return slowly("__xor__", x, y, sign);
  };
  function shiftSlowly(name, x, y, sign) {
    if (isInt(x) && isInt(y) && y < 0) $B.RAISE(_b_.ValueError, "negative shift count");
    return slowly(name, x, y, sign);
  }
  ops.lshift = (x, y, sign) => {
    if (isInt(x) && isCount(y)) return int(BigInt(x) << BigInt(y));
    return shiftSlowly("__lshift__", x, y, sign);
  };
  ops.rshift = (x, y, sign) => {
    if (isInt(x) && isCount(y)) return int(BigInt(x) >> BigInt(y));
    return shiftSlowly("__rshift__", x, y, sign);
  };

  // Truth and comparison.
  ops.bool = (x) => {
    if (isPrimitive(x)) return !!x;
    if (isSequence(x)) return x.length > 0;
    if (x === None) return false;
    if (x?.ob_type === range) return (x.step > 0) === (x.stop > x.start) && x.stop !== x.start;
    return stock.$bool(x);
  };

  const isData = (x) => x === None || isPrimitive(x) || isSequence(x) || isDict(x);
  const isSame = (x, y) => x === y || ops.bool(ops.eq(x, y));
  function isEqualData(x, y) {
    if (isPrimitive(x) && isPrimitive(y)) return isText(x) || isText(y) ? x === y : x == y;
    if (isSequence(x) && x.ob_type === y.ob_type) {
      return x.length === y.length && x.every((item, at) => isSame(item, y[at]));
    }
    if (isDict(x) && isDict(y)) return dict.tp_richcompare(x, y, "__eq__");
    return x === y;
  }
  const areData = (x, y) => x != null && y != null && isData(x) && isData(y);
  ops.eq = (x, y) => {
    if (areData(x, y)) return isEqualData(x, y);
    return stock.rich_comp("__eq__", x, y);
  };
  ops.ne = (x, y) => {
    if (areData(x, y)) return !isEqualData(x, y);
    return stock.rich_comp("__ne__", x, y);
  };
  const areAlike = (x, y) => typeof x === typeof y && isPrimitive(x);
  function compareSlowly(name, x, y) {
    if (isInt(x) && isInt(y)) [x, y] = [BigInt(x), BigInt(y)]; // QuickJS misorders a mixed pair.
    return stock.rich_comp(name, x, y);
  }
  ops.lt = (x, y) => (areAlike(x, y) ? x < y : compareSlowly("__lt__", x, y));
  ops.le = (x, y) => (areAlike(x, y) ? x <= y : compareSlowly("__le__", x, y));
  ops.gt = (x, y) => (areAlike(x, y) ? x > y : compareSlowly("__gt__", x, y));
  ops.ge = (x, y) => (areAlike(x, y) ? x >= y : compareSlowly("__ge__", x, y));
  ops.isIn = (item, x) => {
    if (isText(item) && isText(x)) return x.includes(item);
    if (isSequence(x)) return x.some((one) => isSame(one, item));
    if (isDict(x)) return dict.$contains(x, item);
    return stock.$is_member(item, x);
  };

  // Items and loops.
  ops.len = (x) => (isSequence(x) || isText(x) ? x.length : _b_.len(x));
  ops.getitem = (x, at) => {
    if (typeof at === "number" && (isSequence(x) || isText(x))) {
      const item = x[at < 0 ? at + x.length : at];
      if (item !== undefined) return item;
    }
    if (isDict(x)) return dict.$getitem(x, at);
    return stock.$getitem(x, at);
  };
  ops.setitem = (x, at, value) => {
    if (isCount(at) && x?.ob_type === list && at < x.length) x[at] = value;
    else stock.$setitem(x, at, value);
  };
  const isBound = (x) => x === None || isNumber(x);
  ops.getslice = (x, slice) => {
    const { start, stop, step } = slice;
    if (step === None && isBound(start) && isBound(stop) && (isText(x) || isSequence(x))) {
      const items = x.slice(start === None ? 0 : start, stop === None ? x.length : stop);
      return isText(x) ? items : typed(items, x.ob_type);
    }
    if (step === -1 && start === None && stop === None && isSequence(x)) {
      return typed(x.slice().reverse(), x.ob_type);
    }
    if (x instanceof String) return checked(ops.getslice(ops.list([...x]), slice).join(""));
    return stock.getitem_slice(x, slice);
  };
  ops.unpack = (x, count, after) => {
    if (after === undefined && isSequence(x) && x.length === count) {
      return x.ob_type === tuple ? x : x.slice(); // A list may be among the targets.
    }
    return unpack(x, count, after);
  };

  class Counter {
    constructor({ start, stop, step }) {
      this.value = start - step;
      this.stop = stop;
      this.step = step;
      this.done = false;
    }
    next() {
      this.value += this.step;
      this.done = this.step > 0 ? this.value >= this.stop : this.value <= this.stop;
      return this;
    }
    [Symbol.iterator]() {
      return this;
    }
  }
  class Numberer {
    constructor(source) {
      this.source = source;
    }
    next() {
      const { done, value } = this.source.it.next();
      return { done, value: !done && typed([this.source.counter++, value], tuple) };
    }
    [Symbol.iterator]() {
      return this;
    }
  }
  ops.each = (x) => {
    if (isSequence(x) || isText(x)) return x[Symbol.iterator]();
    if (x instanceof String) return [...x].map(checked).values();
    if (isSmallRange(x)) return new Counter(x);
    if (x?.ob_type === _b_.enumerate) return new Numberer(x);
    return stock.make_js_iterator(x);
  };

  // Brython ends a loop over a `zip` by raising StopIteration, which takes microseconds.
  _b_.zip[$B.FAST_ITER] = function* (self) {
    for (let step; !(step = _b_.zip.tp_iternext(self).next()).done; ) yield step.value;
  };

  // Calls. `callee` returns a JavaScript function that calls a Python object.
  const QUICK = Symbol();
  ops.callee = (x) => {
    if (x?.ob_type === Function) return x;
    if (x?.ob_type === $B.method) return (...given) => ops.callee(x.im_func)(x.im_self, ...given);
    return x?.[QUICK] ?? ((...given) => checked(stock.$call(x, ...given)));
  };
  ops.bind = (body, given) => {
    const { names, defaults, rest, keywords, keywordOnly } = body.signature;
    const missing = names.length - given.length;
    if (!keywords && !keywordOnly && !given[given.length - 1]?.$kw) {
      const values = [...given];
      if (rest && missing <= 0) return [...values.splice(0, names.length), typed(values, tuple)];
      if (!rest && missing > 0 && missing <= defaults.length) {
        return values.concat(defaults.slice(-missing));
      }
    }
    return bind(body, given);
  };

  // Each of these returns undefined for the arguments that it leaves to Brython.
  function quicken(builtin, quick) {
    builtin[QUICK] = (...given) => quick(given, given[0]) ?? checked(stock.$call(builtin, ...given));
  }
  const isOne = (given, test) => given.length === 1 && test(given[0]);
  quicken(range, (given) => {
    if (given.length < 1 || given.length > 3 || !given.every(isWord) || given[2] === 0) return;
    const [start, stop, step = 1] = given.length === 1 ? [0, given[0]] : given;
    return { ob_type: range, start, stop, step, $is_range: true, $safe: true };
  });
  quicken(list, (given, x) => {
    if (isOne(given, isSequence) || isOne(given, isSmallRange) || isOne(given, isText)) {
      return typed([...ops.each(x)], list);
    }
  });
  quicken(_b_.enumerate, (given, x) => {
    if (isOne(given, isData)) return { ob_type: _b_.enumerate, it: ops.each(x), counter: 0 };
  });
  quicken(_b_.sum, (given, x) => {
    if (isOne(given, isSequence) && x.every(isInt)) return x.reduce((a, b) => ops.add(a, b), 0);
  });
  quicken(_b_.all, (given, x) => {
    if (isOne(given, isSequence)) return x.every(ops.bool);
  });
  for (const name of ["min", "max"]) {
    quicken(_b_[name], (given, x) => {
      const items = isOne(given, isSequence) ? x : given.length > 1 ? given : [];
      if (items.length && items.every(isNumber)) return items.reduce((a, b) => Math[name](a, b));
    });
  }
  quicken(_b_.int, (given, x) => {
    if (isOne(given, isNumber) || (isOne(given, isText) && /^\d{1,15}$/.test(x))) return Number(x);
  });
  quicken(_b_.str, (given, x) => {
    if (isOne(given, isText) || isOne(given, isNumber)) return String(x);
  });
  quicken(_b_.isinstance, (given, x) => {
    if (given.length === 2 && $B.get_class(x) === given[1]) return true;
  });

  // A class is plain if it has no built-in base and no property. Then an instance is just its dict.
  const isPlainBase = (base) =>
    base === _b_.object ||
    (base.tp_flags & $B.TPFLAGS.HEAPTYPE &&
      !Object.values(base[DICT]).some((member) => member?.ob_type === _b_.property));
  ops.makeClass = (...parts) => {
    const type = makeClass(...parts);
    type.isPlain = type.tp_mro.every(isPlainBase);
    if (type.isPlain && type.tp_init.ob_type === Function) {
      type[QUICK] = (...given) => {
        const instance = { ob_type: type, [DICT]: $B.empty_dict() };
        type.tp_init(instance, ...given);
        return instance;
      };
    }
    return type;
  };

  // Attributes. JavaScript's null and undefined come out as None.
  const ownOf = (x) => (x?.ob_type?.isPlain || x?.ob_type === Module) && x[DICT];
  ops.getattr = (x, name) => {
    const own = ownOf(x);
    if (own && hasOwn(own, name)) return own[name];
    return checked(stock.$getattr(x, name));
  };
  ops.setattr = (x, name, value) => {
    if (x?.ob_type?.isPlain) x[DICT][name] = value;
    else stock.$setattr(x, name, value);
  };

  // For each character code of a digit in base 32, how many bits that digit has set.
  const BITS_SET = new Uint8Array(128);
  for (let digit = 0; digit < 32; digit++) {
    BITS_SET[digit.toString(32).charCodeAt(0)] = digit.toString(2).replaceAll("0", "").length;
  }
  function bitCount(x) {
    const digits = x.toString(32);
    let count = 0;
    for (let at = 0; at < digits.length; at++) count += BITS_SET[digits.charCodeAt(at)];
    return count;
  }

  // Returns undefined for the methods and arguments that it leaves to Brython.
  function textMethod(x, name, y) {
    if (name === "join" && isSequence(y) && y.every(isText)) return y.join(x);
    if (!isText(y)) return;
    if (name === "startswith") return x.startsWith(y);
    if (name === "removeprefix") return x.startsWith(y) ? x.slice(y.length) : x;
    if (name === "index" && x.includes(y)) return x.indexOf(y);
    if (name === "split" && y) return typed(x.split(y), list);
    if (name !== "strip") return;
    let [start, end] = [0, x.length];
    while (start < end && y.includes(x[start])) start++;
    while (start < end && y.includes(x[end - 1])) end--;
    return x.slice(start, end);
  }

  // The browser's own objects. With plain arguments, a method of one needs nothing converted.
  const isHost = (x) => typeof x === "object" && !x.ob_type && !x[OB_TYPE] && !Array.isArray(x);
  const isPlainToHost = (x) => isPrimitive(x) || isNode(x);

  ops.append = (x, item) => {
    if (x?.ob_type !== list) return ops.method(x, "append", item);
    x.push(item);
    return None;
  };
  ops.method = (x, name, ...given) => {
    const own = ownOf(x);
    const y = given[0];
    if (own) {
      if (hasOwn(own, name)) return ops.callee(own[name])(...given);
      const member = x.ob_type[DICT][name] ?? $B.search_in_mro(x.ob_type, name);
      if (member?.ob_type === Function) return member(x, ...given);
    } else if (name === "bit_count" && !given.length && isInt(x)) {
      return bitCount(x);
    } else if (name === "get" && isDict(x) && (given.length === 1 || given.length === 2)) {
      if (dict.$contains(x, y)) return dict.$getitem(x, y);
      return given[1] ?? None;
    } else if (isText(x)) {
      const quick = given.length === 1 ? textMethod(x, name, y) : undefined;
      if (quick !== undefined) return quick;
    } else if (x && isHost(x) && typeof x[name] === "function" && given.every(isPlainToHost)) {
      return $B.jsobj2pyobj(x[name](...given)) ?? None;
    }
    const result = stock.call_attr(x, name, undefined, ...given);
    if (x instanceof String && isSequence(result)) {
      return typed(result.map(checked), result.ob_type);
    }
    return checked(result);
  };

  // The runtime's own sorting, searching and looping get the same short cuts.
  $B.$bool = ops.bool;
  $B.make_js_iterator = ops.each;
  $B.rich_comp = (name, x, y) => ops[name.slice(2, 4)](x, y);
})(__BRYTHON__);
