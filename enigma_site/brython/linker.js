// What rewritten code needs in place of Brython's imports and frames, and the page's JSON.
// Every module was compiled and checked at build time, so an import is a look-up and a call.
(($B) => {
  const _b_ = $B.builtins;
  const { None } = _b_;
  const ops = ($B.ops = {});

  // Python code keeps no frames, but the runtime expects to find one, and one above it.
  const frame = ["", {}, "", {}];
  $B.frame_obj = { frame, prev: { frame, prev: null } };
  $B.set_lineno = () => true;

  // Modules.
  const offered = new Map();
  function load(name) {
    if (!$B.imported[name]) {
      $B.imported[name] = $B.module.$factory(name);
      offered.get(name)($B.get_dict($B.imported[name]), ops, None, $B, _b_);
    }
    return $B.imported[name];
  }
  $B.offer = (name, body) => offered.set(name, body);
  ops.load = (from, name) =>
    offered.has(`${from}.${name}`) ? load(`${from}.${name}`) : ops.getattr(load(from), name);

  // Calls a module's `main`.
  $B.run = (name) => {
    try {
      return $B.$getattr(load(name), "main")();
    } catch (error) {
      $B.handle_error(error);
    }
  };

  // Variables, functions and classes. The build ends each Python function's name with "$".
  ops.bound = (value) =>
    value === undefined ? $B.RAISE(_b_.NameError, "a variable is read before it is set") : value;

  ops.def = (body, listed, defaults = None, keywordDefaults = None, ...more) => {
    const [keywordOnly = 0, positionalOnly = 0, rest = null, keywords = null] = more;
    const name = body.name.slice(0, -1);
    const names = listed ? listed.split(" ") : [];
    body.ob_type = $B.function;
    // In the order of Brython's `func_attrs`.
    // prettier-ignore
    body.$function_infos = [
      "", name, name, "", defaults, keywordDefaults, None, names, rest, keywords,
      names.length - keywordOnly, 0, 0, [], keywordOnly, positionalOnly,
    ];
    body.signature = { names, defaults, rest, keywords, keywordOnly };
    return body;
  };

  // Returns the values of a function's parameters, in order, for the arguments of a call.
  ops.bind = (body, given) => {
    const { names, rest, keywords } = body.signature;
    const values = $B.args_parser(body, given);
    return [...names, rest, keywords].filter(Boolean).map((name) => values[name]);
  };

  ops.makeClass = (module, name, bases, fill) => {
    const members = $B.empty_dict();
    fill(members);
    frame[2] = module.__name__;
    return $B.$class_constructor(name, members, _b_.type, bases, bases, {});
  };

  // Returns the items for `a, b = x`, or for `a, *b = x` with so many targets after the star.
  ops.unpack = (x, count, after) => {
    const items = [...$B.unpacker(x, count, after !== undefined, after)];
    if (after === undefined) return items;
    const star = count - after - 1;
    items.splice(star, 0, $B.$list(items.splice(star, items.length - count + 1)));
    return items;
  };

  // Errors. A JavaScript error that reaches an `except` counts as a Python exception from then on.
  ops.caught = (error) => {
    error.ob_type ??= _b_.JavascriptError;
    error.args ??= $B.fast_tuple([error.message]);
  };

  // An uncaught Python exception becomes an uncaught JavaScript error, with its call chain.
  Error.stackTraceLimit = 40;
  $B.handle_error = (error) => {
    if (error instanceof Error) throw error;
    const calls = error.origin?.stack.match(/\w+(?=\$[ @])/g) ?? [];
    const message = `${$B.class_name(error)}: ${error.args?.[0] ?? ""}`;
    throw new Error([message, ...calls].join("\n  in "));
  };

  // Brython keeps a dict's string keys on the same object as its own bookkeeping, so a key from
  // a file or from storage could pass for that. Only plain lowercase keys are let through.
  const PLAIN_KEY = /^(?!ob_|tp_|constructor$)[a-z][a-z_]*$/;
  function fromJson(value) {
    if (value === null) return None;
    if (Number.isSafeInteger(value)) return value + 0; // Adding 0 turns -0 into 0.
    if (typeof value === "number") return $B.fast_float(value);
    if (typeof value === "string") return ops.text(value);
    if (typeof value === "boolean") return value;
    if (Array.isArray(value)) return $B.$list(value.map(fromJson));
    const dict = $B.empty_dict();
    for (const key in value) if (PLAIN_KEY.test(key)) dict[key] = fromJson(value[key]);
    return dict;
  }
  const json = $B.module.$factory("JSON");
  $B.module_setattr(json, "parse", (text) => fromJson(JSON.parse(text)));
  $B.module_setattr(json, "stringify", (value) =>
    ops.text(JSON.stringify($B.pyobj2structuredclone(value))),
  );
  $B.module_setattr(($B.imported.javascript = $B.module.$factory("javascript")), "JSON", json);

  $B.imported["browser.html"] = $B.module.$factory("browser.html"); // Every element is a DOMNode.
  $B.last = (items) => items[items.length - 1];
  $B.get_option = () => 0;
  $B.offer_suggestions_for_unexpected_keyword_error = () => None;
  $B.left_out = () => {
    throw new Error("This part of Brython was left out of the build.");
  };
})(__BRYTHON__);
