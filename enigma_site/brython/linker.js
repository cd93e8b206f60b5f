// Stands in for the parts of Brython that internals.py leaves out: imports and error reports.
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

  $B.imported["browser.html"] = $B.module.$factory("browser.html"); // Every element is a DOMNode.
  $B.last = (items) => items[items.length - 1];
  $B.get_option = () => 0;
  $B.offer_suggestions_for_unexpected_keyword_error = () => None;
  $B.left_out = () => {
    throw new Error("This part of Brython was left out of the build.");
  };
})(__BRYTHON__);
