# Runs one file of minitest, as Rails' tests are too, and reports each test with its phase and its exception.
require_relative "report"

module Crossexamine
  # A spec's number changes when another is added before it.
  def self.names_of(group, method)
    [group.name.to_s, method.to_s.sub(/\Atest_\d{4}_/, "")]
  end

  module ChosenTests
    def runnable_methods
      super.select { |method| Crossexamine.wanted?(Crossexamine.names_of(self, method)) }
    end
  end

  module ReportedTest
    def run(*)
      from_body = nil
      define_singleton_method(name) do
        super()
      rescue Exception => error
        from_body = error
        raise
      end
      super.tap { Crossexamine.report(type: "test", names: Crossexamine.names_of(self.class, name), **Crossexamine.outcome_of(self, from_body)) }
    end
  end

  def self.outcome_of(test, from_body)
    return { status: test.skipped? ? "skipped" : "passed" } if test.skipped? || test.failures.empty?

    error = test.failures.first
    error = error.error if Minitest::UnexpectedError === error
    # Minitest copies an exception that it could not pass between processes.
    in_body = from_body && from_body.backtrace == error.backtrace
    error = from_body if in_body
    { status: "failed", phase: in_body ? "call" : "hook", error: describe(error, Minitest::Assertion === error) }
  end

  remember_missing_names
  ENV["RAILS_ENV"] ||= "test"
  begin
    require TEST_FILE
    require "minitest"
  rescue StandardError, ScriptError => error
    note_problem(error)
    warn error.full_message(highlight: false)
    finish(1)
  end
  Minitest::Test.singleton_class.prepend(ChosenTests)
  Minitest::Test.prepend(ReportedTest)
  finish(Minitest.run([]) ? 0 : 1)
end
