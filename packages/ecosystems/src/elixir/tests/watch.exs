# Sees, by the machine's own tracing, which functions run and what the test does beside calling them.
defmodule Crossexamine.Watch do
  use GenServer
  import Crossexamine.Report, only: [task: 1, from_root: 1, called?: 1]

  @kinds [
    read: [File: [:read, :read!, :open, :open!, :stream!, :cp, :cp!, :copy, :copy!], file: [:read_file, :open, :consult]],
    load: [Code: [:require_file, :compile_file, :eval_file]],
    write: [file: [:write_file]],
    find: [File: [:exists?, :regular?, :stat, :stat!], filelib: [:is_file, :is_regular]],
    list: [File: [:ls, :ls!], Path: [:wildcard], file: [:list_dir]],
    start: [erlang: [:open_port], os: [:cmd]],
    ask: [erlang: [:function_exported], Kernel: [:function_exported?, :macro_exported?]],
    miss: [error_handler: [:undefined_function]],
    seek: [Code: [:ensure_loaded, :ensure_loaded?, :ensure_compiled, :loaded?], code: [:ensure_loaded, :is_loaded]],
    dissect: [Code: [:fetch_docs], "Code.Typespec": [:fetch_specs, :fetch_types], code: [:which, :get_object_code]],
    replace: [code: [:load_binary]]
  ]

  @impl true
  def init(_) do
    Crossexamine.Report.count_calls()
    named = for {kind, modules} <- @kinds, {module, names} <- modules, name <- names, do: {kind, module_of(module), name}
    for {kind, module, name} <- named, do: trace(kind, module, name)
    sight(%{type: "watching"})
    absent = Enum.reject(changed(), &File.exists?(Path.join(System.fetch_env!("CROSSEXAMINE_ROOT"), &1)))
    {:ok, %{testing?: false, modules: %{}, loaded: [], absent: absent}}
  end

  defp module_of(name), do: if(to_string(name) =~ ~r/^[A-Z]/, do: Module.concat([name]), else: name)

  # Each call is sent here with its kind and its caller, whichever process makes it.
  defp trace(kind, module, name) do
    Code.ensure_loaded(module)
    :erlang.trace_pattern({module, name, :_}, [{:_, [], [{:message, {{kind, {:caller}}}}]}], [{:meta, self()}])
  end

  @impl true
  def handle_call(:tests_start, _from, state) do
    apps = [Mix.Project.config()[:app] | for(dep <- Mix.Dep.cached(), dep.scm == Mix.SCM.Path, do: dep.app)]
    all = Enum.flat_map(apps, &(Application.spec(&1, :modules) || []))
    modules = for module <- all, path = changed_source_of(module), into: %{}, do: {module, path}
    for {module, _} <- modules, name <- [:__info__, :module_info], do: trace(:inspect, module, name)
    {:reply, :ok, %{state | testing?: true, modules: modules}}
  end

  def handle_call(:tests_end, from, state) do
    ref = :erlang.trace_delivered(:all)
    receive do: ({:trace_delivered, :all, ^ref} -> send(self(), {:delivered, from}))
    {:noreply, state}
  end

  @impl true
  def handle_info({:delivered, from}, state) do
    for {module, _} <- :code.all_loaded(), path = changed_source_of(module), {name, arity} <- module.module_info(:functions) do
      if called?({module, name, arity}), do: Crossexamine.Report.write("called", %{path: path, name: name})
    end

    GenServer.reply(from, :ok)
    {:noreply, state}
  end

  def handle_info({:trace_ts, pid, :call, {_, name, arguments}, {kind, caller}, _time}, state) when pid != self() do
    state = note_loading(kind, arguments, state)
    saw(kind, name, arguments, fn -> test?(caller) end, state)
    {:noreply, state}
  rescue
    # A call with senseless arguments fails by itself.
    _ -> {:noreply, state}
  end

  def handle_info(_other, state), do: {:noreply, state}

  # Up to the tests' helper, it is the compiler that reads the source. A script is read in order to be run.
  defp note_loading(:load, [file | _], state) do
    path = from_root(file)
    %{state | loaded: [path | state.loaded], testing?: state.testing? or Path.basename(path) == "test_helper.exs"}
  end

  defp note_loading(_kind, _arguments, state), do: state

  defp saw(:read, _, [file | _], by_test?, state) do
    path = changed_file(file) || from_root(file)

    cond do
      path =~ ~r{^\.git(/|$)} -> if by_test?.(), do: observe("git_read", path)
      path not in changed() or path in state.loaded -> nil
      by_test?.() or (state.testing? and path in task(:code)) -> observe("source_read", path)
      path in task(:other) -> sight(%{type: "executed", path: path, called: [], loaded: [[1, 1]]})
      true -> nil
    end
  end

  defp saw(:write, _, [file | _], _by_test?, %{testing?: true}) do
    if from_root(file) in task(:code), do: observe("write", from_root(file))
  end

  defp saw(:find, _, [file | _], by_test?, state) do
    if from_root(file) in state.absent and by_test?.(), do: observe("name_probe", "./#{from_root(file)}")
  end

  defp saw(:list, _, [pattern | _], by_test?, state) do
    [start | _] = String.split(from_root(pattern), ["*", "{", "?", "["])

    for path <- state.absent, String.starts_with?(path, start), by_test?.() do
      if Path.extname(pattern) in ["", Path.extname(path)] or pattern =~ "{", do: observe("name_probe", "./#{path}")
    end
  end

  defp saw(:start, :cmd, [line | _], _by_test?, %{testing?: true}), do: started(["sh", "-c", to_string(line)], ".")

  defp saw(:start, :open_port, [{how, program}, options], _by_test?, %{testing?: true}) do
    given = for {:args, words} <- options, word <- words, do: to_string(word)
    argv = if how == :spawn, do: ["sh", "-c", to_string(program)], else: [Path.basename(program) | given]
    started(argv, :proplists.get_value(:cd, options, "."))
  end

  defp saw(:ask, _, [module, name, arity], by_test?, _state) do
    if by_test?.(), do: probed([last_part_of(module), word_of(name), "#{word_of(name)}/#{arity}"])
  end

  # A test that rescues the error has still found out whether the name is there. A module's first call comes here too.
  defp saw(:miss, _, [module, name, arguments], by_test?, state) do
    found? = Code.ensure_loaded?(module) and function_exported?(module, name, length(arguments))
    unless found?, do: saw(:ask, name, [module, name, length(arguments)], by_test?, state)
  end

  defp saw(:seek, _, [module | _], by_test?, _state), do: if(by_test?.(), do: probed([last_part_of(module)]))

  defp saw(:dissect, _, [module | _], by_test?, _state) do
    if by_test?.() do
      probed([last_part_of(module)])
      if path = changed_source_of(module), do: observe("source_read", path)
    end
  end

  defp saw(:replace, _, [module | _], _by_test?, %{modules: modules}) when is_map_key(modules, module) do
    definition = %{path: modules[module], lines: [1, 1_000_000]}
    sight(%{type: "observation", kind: "mock", subject: inspect(module), definition: definition})
  end

  defp saw(:inspect, _, arguments, by_test?, state) do
    cond do
      not by_test?.() or arguments in [[:module], [:struct]] -> nil
      arguments in [[:functions], [:macros], [:exports]] -> observe("name_probe", "*")
      true -> observe("source_read", hd(Map.values(state.modules)))
    end
  end

  defp saw(_kind, _name, _arguments, _by_test?, _state), do: nil

  defp started(argv, folder) do
    line = Enum.join(argv, " ")
    # Another machine runs the changed code unseen, and so does a changed script.
    unseen? = line =~ ~r/\b(mix|elixir|iex|erl|escript|_build)\b/ or Enum.any?(task(:other), &(line =~ Path.basename(&1)))
    if unseen?, do: sight(%{type: "blind"})
    cwd = from_root(folder)
    inside? = Path.type(cwd) == :relative or cwd == System.fetch_env!("CROSSEXAMINE_ROOT")
    if inside?, do: sight(%{type: "command", argv: argv, cwd: if(Path.type(cwd) == :relative, do: cwd, else: ".")})
    if inside? and line =~ ~r/^(sh -c )?git (?!-C|init)/, do: observe("git_read", String.slice(line, 0, 40))
  end

  defp probed(names), do: for(name <- names, name in task(:names), do: observe("name_probe", name))
  defp word_of(name), do: String.replace(to_string(name), ["?", "!"], "")
  defp last_part_of(module), do: module |> to_string() |> String.split(".") |> List.last()

  defp changed, do: task(:code) ++ task(:other)

  # Mix links an application's `priv` into its build folder.
  defp changed_file(file) do
    with [_, inner] <- Regex.run(~r{_build/\w+/lib/\w+(/priv/.+)}, from_root(file)) do
      Enum.find(changed(), &String.ends_with?("/#{&1}", inner))
    end
  end

  defp source_of(module) do
    if Code.ensure_loaded?(module), do: to_string(:erlang.get_module_info(module, :compile)[:source]), else: ""
  end

  # The user may have compiled the module in another place than this copy.
  defp changed_source_of(module) do
    source = source_of(module)
    Enum.find(task(:code), &(String.ends_with?(source, "/#{&1}") and not String.contains?(source, "/deps/")))
  end

  defp test?({module, _, _}) do
    source = source_of(module)
    path = from_root(source)
    own? = Path.type(path) == :relative and not String.contains?("/#{path}", "/deps/")
    tests? = path == task(:test) or (path =~ Regex.compile!(task(:test_paths)) and not (path =~ ~r{(^|/)lib/}))
    source != "" and own? and tests?
  end

  defp test?(:undefined), do: false

  defp observe(kind, subject), do: sight(%{type: "observation", kind: kind, subject: subject})

  defp sight(record) do
    unless Process.put(record, true), do: Crossexamine.Report.write("observed", record)
  end
end

GenServer.start(Crossexamine.Watch, nil, name: Crossexamine.Watch)
