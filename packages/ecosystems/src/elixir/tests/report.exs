# Reports each test with its phase and its error. It uses no library, since the project's own are not loaded yet.
defmodule Crossexamine.Report do
  use GenServer

  @task __DIR__ |> Path.join("task.exs") |> Code.eval_file() |> elem(0)
  @root System.fetch_env!("CROSSEXAMINE_ROOT")
  @folder File.cwd!()

  def task(key), do: Keyword.fetch!(@task, key)

  # Mix names files from the folder of its project.
  def absolute(path), do: Path.expand(to_string(path), @folder)
  def from_root(path), do: Path.relative_to(absolute(path), @root)

  def write(name, record) do
    File.write!(Path.join(task(:output), "#{name}.jsonl"), [json(record), ?\n], [:append])
  end

  defp json(%{} = map), do: [?{, Enum.map_intersperse(map, ?,, fn {key, value} -> [json(key), ?:, json(value)] end), ?}]
  defp json(list) when is_list(list), do: [?[, Enum.map_intersperse(list, ?,, &json/1), ?]]
  defp json(number) when is_integer(number), do: to_string(number)
  defp json(text), do: [?", for(<<byte <- to_string(text)>>, do: escaped(byte)), ?"]

  defp escaped(byte) when byte < 32 or byte in [?", ?\\], do: ["\\u00", Base.encode16(<<byte>>)]
  defp escaped(byte), do: byte

  # The machine counts the calls of each function that is loaded from now on.
  def count_calls, do: :erlang.trace_pattern(:on_load, true, [:call_count])

  def called?(function) do
    match?({:call_count, count} when is_integer(count) and count > 0, :erlang.trace_info(function, :call_count))
  end

  def choose_tests do
    Application.load(:ex_unit)
    Application.put_env(:ex_unit, :stacktrace_depth, 64)
    filters = for {tag, source} <- task(:only), do: {tag, Regex.compile!(source)}
    Application.put_env(:ex_unit, :include, filters)
  end

  # ExUnit starts its formatters when the project is compiled, and before it loads the test.
  @impl true
  def init(_options) do
    count_calls()
    if watcher = Process.whereis(Crossexamine.Watch), do: GenServer.call(watcher, :tests_start, :infinity)
    {:ok, watcher}
  end

  @impl true
  def handle_cast({:test_finished, %{state: {:excluded, _}}}, watcher), do: {:noreply, watcher}

  def handle_cast({:test_finished, test}, watcher) do
    write("report", Map.merge(%{type: "test", names: names_of(test)}, outcome_of(test)))
    {:noreply, watcher}
  end

  def handle_cast({:module_finished, %{state: {:failed, [{kind, reason, stack} | _]}}}, watcher) do
    write("report", %{type: "problem", message: Exception.format_banner(kind, reason, stack)})
    {:noreply, watcher}
  end

  def handle_cast({:suite_finished, _times}, watcher) do
    if watcher, do: GenServer.call(watcher, :tests_end, :infinity)
    write("report", %{type: "end"})
    {:noreply, watcher}
  end

  def handle_cast(_event, watcher), do: {:noreply, watcher}

  defp names_of(%{module: module, name: name, tags: tags}) do
    groups = List.wrap(tags[:describe])
    title = String.replace_prefix(to_string(name), Enum.join([tags[:test_type] | groups], " ") <> " ", "")
    [inspect(module) | groups] ++ [title]
  end

  # Naming a whole module selects its doctests too, and they may differ between the two states.
  defp outcome_of(%{tags: %{test_type: :doctest}}), do: %{status: "skipped"}
  defp outcome_of(%{state: nil}), do: %{status: "passed"}
  defp outcome_of(%{state: {:skipped, _}}), do: %{status: "skipped"}
  defp outcome_of(%{state: {:invalid, %{state: {:failed, [first | _]}}}}), do: failed("hook", first)
  defp outcome_of(%{state: {:invalid, _}}), do: %{status: "failed", phase: "hook"}

  # A linked process ends a test without a stack, so only the count tells whether its body had begun.
  defp outcome_of(%{state: {:failed, [{_, _, stack} = first | _]}} = test) do
    after_body? = List.keymember?(stack, ExUnit.OnExitHandler, 0)
    failed(if(called?({test.module, test.name, 1}) and not after_body?, do: "call", else: "hook"), first)
  end

  defp failed(phase, {kind, reason, stack}), do: %{status: "failed", phase: phase, error: describe(kind, reason, stack)}

  defp describe(:error, reason, stack) do
    error = Exception.normalize(:error, reason, stack)
    %{kind: kind_of(error), name: inspect(error.__struct__), message: Exception.message(error), frames: frames_of(stack)}
  end

  # Another process has crashed, and its error says more than the exit that followed.
  defp describe(_exit, {reason, [{_, _, _, _} | _] = stack}, _stack), do: describe(:error, reason, stack)
  defp describe(:exit, {{_, [_ | _]} = crash, {_, _, _}}, stack), do: describe(:exit, crash, stack)

  defp describe(kind, reason, stack) do
    message = String.replace(Exception.format_banner(kind, reason, stack), ~r/#PID<[\d.]+>/, "#PID")
    %{kind: "exception", name: if(kind == :throw, do: "throw", else: "exit"), message: message, frames: frames_of(stack)}
  end

  defp kind_of(%{__struct__: ExUnit.TimeoutError}), do: "timeout"

  # `assert_raise` only quotes the error that it did not expect, which may say that a name is missing.
  defp kind_of(%{__struct__: ExUnit.AssertionError, message: message}) do
    if message =~ "but got UndefinedFunctionError", do: "exception", else: "assertion"
  end

  defp kind_of(%{__struct__: ExUnit.MultiError}), do: "assertion"
  defp kind_of(_error), do: "exception"

  # A library's frames have relative paths too, such as `lib/enum.ex`.
  defp frames_of(stack) do
    for {_, _, _, place} <- stack, place[:file], place[:line], File.regular?(absolute(place[:file])) do
      %{path: absolute(place[:file]), line: place[:line]}
    end
  end
end

Crossexamine.Report.choose_tests()
