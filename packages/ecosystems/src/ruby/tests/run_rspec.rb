# Runs one spec file, and reports each example with its phase and its exception.
require_relative "report"
require "rspec/core"

module Crossexamine
  class RSpecListener
    def example_finished(notification)
      example = notification.example
      result = example.execution_result
      Crossexamine.report(type: "test", names: example.metadata[:crossexamine_names], **outcome_of(result))
    end

    private

    def outcome_of(result)
      return { status: "expected_failure" } if result.pending_exception || result.pending_fixed
      return { status: result.status == :passed ? "passed" : "skipped" } unless result.status == :failed

      error = result.exception
      error = error.all_exceptions.first while error.respond_to?(:all_exceptions)
      is_assertion = error.class.name.to_s.match?(/\ARSpec::(?:Expectations|Mocks)::|\AMinitest::Assertion/)
      { status: "failed", phase: in_body?(error) ? "call" : "hook", error: Crossexamine.describe(error, is_assertion) }
    end

    # RSpec checks the messages that an example expects after its body has ended.
    def in_body?(error)
      steps = (error.backtrace || []).grep(%r{rspec/core/example\.rb:}).map { |frame| frame[/(\w+)'\z/, 1] }
      steps.include?("verify_mocks") || (steps.grep(/\Arun_(?:before|after)_example/).empty? && steps.grep_v("instance_exec").first == "run")
    end
  end

  # The project's filters, such as `focus`, have been applied by now.
  module ChosenExamples
    def prune(examples)
      super.select do |example|
        groups = example.example_group.parent_groups.reverse.map(&:description)
        title = example.metadata[:description].to_s
        names = [*groups, title.empty? ? "example #{example.metadata[:scoped_id]}" : title].reject(&:empty?)
        Crossexamine.wanted?(example.metadata[:crossexamine_names] = names)
      end
    end
  end

  module NotedProblems
    def notify_non_example_exception(error, *)
      Crossexamine.note_problem(error)
      super
    end
  end

  RSpec::Core::FilterManager.prepend(ChosenExamples)
  RSpec::Core::Reporter.prepend(NotedProblems)
  remember_missing_names

  runner = RSpec::Core::Runner.new(RSpec::Core::ConfigurationOptions.new([TEST_FILE, "--no-fail-fast", "--no-color"]))
  RSpec::Core::Runner.disable_autorun!
  runner.setup($stderr, $stdout)
  RSpec.configuration.reporter.register_listener(RSpecListener.new, :example_finished)
  finish(RSpec.world.wants_to_quit ? 1 : runner.run_specs(RSpec.world.ordered_example_groups))
end
