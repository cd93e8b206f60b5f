// Stands in for the parts of Brython that runtime.py leaves out: imports, errors and JSON.
// Every module was compiled and checked at build time, so an import is a look-up and a call.
(($B) => {
  const { None } = $B.builtins;
  const offered = new Map();

  function load(name) {
    if (!$B.imported[name]) {
      $B.imported[name] = $B.module.$factory(name);
      offered.get(name)();
    }
    return $B.imported[name];
  }

  $B.offer = (name, body) => offered.set(name, body);
  $B.namespace = (name) => $B.get_dict($B.imported[name]);
  $B.$import_from = (from, name, aliases, level, locals) => {
    const [scope, alias] = Object.hasOwn(aliases, name) ? aliases[name] : [locals, name];
    const submodule = `${from}.${name}`;
    scope[alias] = offered.has(submodule) ? load(submodule) : $B.$getattr(load(from), name);
  };

  // Call a module's `main`.
  $B.run = (name) => {
    try {
      return $B.$getattr(load(name), "main")();
    } catch (error) {
      $B.handle_error(error);
    }
  };

  // An uncaught Python exception becomes an uncaught JavaScript error, with its call chain.
  $B.handle_error = (error) => {
    if (error instanceof Error) throw error;
    let text = `${$B.class_name(error)}: ${error.args?.[0] ?? ""}`;
    for (let step = error.__traceback__; step?.tb_frame; step = step.tb_next) {
      text += `\n  in ${step.tb_frame[2]}.${step.tb_frame[0]}`;
    }
    throw new Error(text);
  };

  // Only a comprehension or a branch can hide a name from the compiler, and then it is here.
  $B.resolve_in_scopes = (name, scopes) => {
    const scope = scopes.find((one) => Object.hasOwn(one, name));
    if (!scope) throw $B.name_error(name);
    return scope[name];
  };
  $B.resolve_local = (name) => $B.resolve_in_scopes(name, [$B.frame_obj.frame[1]]);
  $B.resolve_global = (name, { frame }) => $B.resolve_in_scopes(name, [frame[3], $B.builtins]);

  // Brython keeps a dict's string keys on the same object as its own bookkeeping, so a key from
  // a file or from storage could pass for that. Only plain lowercase keys are let through.
  const PLAIN_KEY = /^(?!ob_|tp_|constructor$)[a-z][a-z_]*$/;
  function fromJson(value) {
    if (value === null) return None;
    if (Array.isArray(value)) return $B.$list(value.map(fromJson));
    if (typeof value !== "object") return $B.jsobj2pyobj(value);
    const dict = $B.empty_dict();
    for (const key in value)
      if (PLAIN_KEY.test(key)) $B.str_dict_set(dict, key, fromJson(value[key]));
    return dict;
  }
  const json = $B.module.$factory("JSON");
  $B.module_setattr(json, "parse", (text) => fromJson(JSON.parse(text)));
  $B.module_setattr(json, "stringify", (value) => JSON.stringify($B.pyobj2structuredclone(value)));
  $B.module_setattr(($B.imported.javascript = $B.module.$factory("javascript")), "JSON", json);

  $B.imported["browser.html"] = $B.module.$factory("browser.html"); // Every element is a DOMNode.
  $B.last = (items) => items[items.length - 1];
  $B.get_option = () => 0;
  $B.offer_suggestions_for_unexpected_keyword_error = () => None;
  $B.left_out = () => {
    throw new Error("This part of Brython was left out of the build.");
  };
})(__BRYTHON__);
