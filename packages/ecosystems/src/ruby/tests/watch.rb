# Starts the observers, in the driver and in each Ruby that a test starts.
require_relative "task"

module Crossexamine
  WATCH = TASK["watch"]
  CODE = WATCH["code"]
  CHANGED = CODE + WATCH["other"]
  # The changed files that only the other side has.
  ABSENT = CHANGED.reject { |path| File.exist?(File.join(ROOT, path)) }
  # These read source in order to run it, or to show where something happened.
  HONEST_READER = %r{/(?:rspec/(?:support/source|core/(?:formatters|world))|rubygems|bundler|zeitwerk|bootsnap|simplecov|did_you_mean|error_highlight|power_assert)[/.]}

  class << self
    # Whose code asked for what happens now, looking through libraries.
    def acting_party
      caller_locations.each do |frame|
        owner = owner_of(frame.path)
        return owner if owner
        return nil if HONEST_READER.match?(frame.path) && !frame.path.include?("kernel_require")
      end
      nil
    end

    # What an observer does itself is not observed, and its errors must not change the test's result.
    def quietly
      return if Thread.current[:crossexamine_busy]

      begin
        Thread.current[:crossexamine_busy] = true
        yield
      rescue StandardError
        nil
      ensure
        Thread.current[:crossexamine_busy] = false
      end
    end

    # Calls the block with the receiver and the arguments before each call of these methods.
    def before(owner, *names, &observer)
      names.each do |name|
        is_private = owner.private_method_defined?(name)
        next unless is_private || owner.method_defined?(name)

        original = owner.instance_method(name)
        verbose, $VERBOSE = $VERBOSE, nil
        owner.define_method(name) do |*arguments, &block|
          ::Crossexamine.quietly { observer.call(self, arguments) }
          original.bind_call(self, *arguments, &block)
        end
        owner.send(:ruby2_keywords, name)
        owner.send(:private, name) if is_private
        $VERBOSE = verbose
      end
    end
  end
end

require_relative "trace"
require_relative "access"
require_relative "reflection"
Crossexamine.sight(type: "watching")
