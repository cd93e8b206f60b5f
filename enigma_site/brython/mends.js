// Replacements for parts of Brython that differ from CPython. `runtime.py` has the smaller ones.
(($B) => {
  const { ops, builtins: _b_ } = $B;

  // The browser's sort is stable too, and can compare BigInts.
  $B.$TimSort = (items, compare) => items.sort(compare);

  // Rounds as CPython does: by a float's exact value, and to the even digit on a true tie.
  $B.roundDownToFixed = (value, places) => {
    if (Math.abs(value) >= 1e21) return BigInt(value).toString();
    const tie = value.toFixed(100).match(`^(-?\\d+\\.\\d{${places}})50*$`)?.[1].replace(/\.$/, "");
    return /[02468]$/.test(tie) ? tie : value.toFixed(places);
  };

  const fixed = $B.roundDownToFixed;
  function round$() {
    const [number, places] = ops.bind(round$, arguments);
    const isFloat = number.ob_type === _b_.float;
    if (places === _b_.None) return isFloat ? _b_.int.$factory(fixed(number.value, 0)) : number;
    if (places >= 0) return isFloat ? $B.fast_float(Number(fixed(number.value, places))) : number;
    const unit = 10 ** -places;
    const rounded = fixed((isFloat ? number.value : Number(number)) / unit, 0) * unit;
    return isFloat ? $B.fast_float(rounded) : $B.jsobj2pyobj(rounded + 0);
  }
  _b_.round = ops.def(round$, "number ndigits", [_b_.None]);

  // In a text with an emoji, Brython's versions of these cut in the wrong place.
  for (const name of ["partition", "rpartition"]) {
    const method = (text, separator) => {
      if (separator === "") $B.RAISE(_b_.ValueError, "empty separator");
      const at = name === "partition" ? text.indexOf(separator) : text.lastIndexOf(separator);
      if (at < 0) return $B.fast_tuple(name === "partition" ? [text, "", ""] : ["", "", text]);
      const parts = [text.slice(0, at), separator, text.slice(at + separator.length)];
      return $B.fast_tuple(parts.map((part) => ops.text(String(part))));
    };
    method.ob_type = $B.builtin_method;
    _b_.str.tp_funcs[name] = $B.get_dict(_b_.str)[name].method = method;
  }
})(__BRYTHON__);
