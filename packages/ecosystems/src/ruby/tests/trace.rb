# Sees which lines of the changed files run.
module Crossexamine
  module Trace
    extend self

    # By path: the lines that ran, those of the methods that were called, and those on which any statement starts.
    FILES = {}

    def statement_lines(code)
      lines = code.trace_points.filter_map { |line, event| line if event == :line }
      code.each_child { |child| lines.concat(statement_lines(child)) }
      lines
    end

    def compiled(code)
      path = Crossexamine.in_repository(code.path)
      is_changed = CODE.include?(path)
      return unless is_changed || (Reflection::NAMES.any? && Crossexamine.owner_of(code.path) == :test)

      text = File.binread(code.path).lines
      return TracePoint.new(:line) { |point| Crossexamine.quietly { Reflection.ran(text[point.lineno - 1]) } }.enable(target: code) unless is_changed

      file = FILES[path] ||= { line: {}, call: {}, starts: statement_lines(code).sort, text: text }
      TracePoint.new(:line, :call) { |point| file[point.event][point.lineno] = true }.enable(target: code)
    end

    # Ruby has no event for the inner lines of a long statement, so one counts up to the next statement or keyword.
    def span_of(line, file)
      following = file[:starts].find { |start| start > line } || (file[:text].size + 1)
      stop = (line + 1...following).find { |each| file[:text][each - 1].match?(/\A\s*(?:end|else|elsif|when|in|rescue|ensure)\b/) }
      [line, (stop || following) - 1]
    end

    def finish
      FILES.each do |path, file|
        # Loading a file runs the line that names a method, and nothing of the method.
        statements = file[:line].keys.reject { |line| file[:text][line - 1].to_s.match?(/\A\s*(?:\w+ )?def\b/) }
        called, loaded = [file[:call].keys, statements].map { |lines| lines.sort.map { |line| span_of(line, file) } }
        Crossexamine.sight(type: "executed", path: path, called: called, loaded: loaded)
      end
    end
  end

  TracePoint.new(:script_compiled) do |point|
    quietly { Trace.compiled(point.instruction_sequence) unless point.eval_script }
  end.enable
  at_exit { Trace.finish }
end
