# What the drivers of both test libraries share: choosing tests, describing errors, and ending the run.
require_relative "task"

module Crossexamine
  TEST_FILE = File.join(ROOT, TASK["test"])
  WRONG_CALL = /\A(?:wrong number of arguments|(?:unknown|missing) keyword)/

  class << self
    def wanted?(names)
      name = " #{names.join(" ").gsub("::", " ")} "
      !TASK["only"] || TASK["only"].any? { |each| name.include?(" #{each.gsub(/ > |::/, " ")} ") }
    end

    # An assertion such as `not_to raise_error` only quotes the exception, which may say that a name is missing.
    def remember_missing_names
      @missing = []
      TracePoint.new(:raise) do |point|
        error = point.raised_exception
        @missing = [error, *@missing.first(9)] if NameError === error || LoadError === error || wrong_call?(error)
      end.enable
    end

    def wrong_call?(error)
      ArgumentError === error && WRONG_CALL.match?(error.message)
    end

    # Innermost first. Ruby blames a wrong call on the method that was called, and we blame the caller.
    def frames_of(error)
      frames = (error.backtrace || []).drop(wrong_call?(error) ? 1 : 0)
      frames = frames.drop_while { |frame| frame.match?(/(?:method|const)_missing'\z/) } if NameError === error
      frames.filter_map do |frame|
        path, line = frame.match(/\A([^<(].*?):(\d+)(?::in |\z)/)&.captures
        { path: File.absolute_path(path), line: line.to_i } if in_repository(path)
      end
    end

    def describe(error, is_assertion)
      quoted = is_assertion && @missing.find { |each| error.message.include?(each.message[/.{0,40}/]) }
      return describe(quoted, false) if quoted

      kind = error.class.name.to_s.include?("Timeout") ? "timeout" : "exception"
      # Ruby 3.1 adds the failing line and suggestions to a message.
      message = error.message.sub(/\n\n.*\n *\^+$[\s\S]*|\nDid you mean\?[\s\S]*/, "")
      { kind: is_assertion ? "assertion" : kind, name: error.class.name.to_s, message: message, frames: frames_of(error) }
    end

    def note_problem(error)
      report(type: "problem", message: "#{error.class}: #{error.message}")
    end

    # Exit handlers would run the tests again, or fail the run for its coverage.
    def finish(status)
      Trace.finish if const_defined?(:Trace, false)
      report(type: "end")
      [$stdout, $stderr].each(&:flush)
      exit!(status)
    end
  end
end
