# The task that the engine left beside these scripts, and the way to answer it.
# It loads no library, since that would fix a version of it before Bundler has chosen one.
module Crossexamine
  SCRIPTS = __dir__
  ROOT = ENV.fetch("CROSSEXAMINE_ROOT")
  TASK = eval(File.read(File.join(SCRIPTS, "task.rb.txt"), encoding: "UTF-8"))
  TEST_PATHS = Regexp.new(TASK["testPaths"])
  # Opened now, since a test may replace the methods of File or pretend that there is another disk.
  OUTPUTS = %w[report observed].to_h do |name|
    [name, File.open(File.join(TASK["outputDir"], "#{name}.jsonl"), "ab").tap { |file| file.sync = true }]
  end

  @owners = {}
  @sighted = {}

  class << self
    def json(value)
      case value
      when Hash then "{#{value.compact.map { |key, inner| "#{json(key)}:#{json(inner)}" }.join(",")}}"
      when Array then "[#{value.map { |inner| json(inner) }.join(",")}]"
      when Integer then value.to_s
      else
        text = value.to_s.dup.force_encoding("UTF-8").scrub
        "\"#{text.gsub(/["\\\x00-\x1f]/) { |character| format("\\u%04x", character.ord) }}\""
      end
    end

    def report(record)
      OUTPUTS["report"].write("#{json(record)}\n")
    end

    def sight(record)
      line = json(record)
      @sighted[line] ||= OUTPUTS["observed"].write("#{line}\n")
    end

    def observe(kind, subject, definition = nil)
      sight(type: "observation", kind: kind, subject: subject, definition: definition)
    end

    # The path from the repository's root, or nil for one outside it or among its gems.
    def in_repository(path)
      return if path.nil? || path.start_with?("<", "(")

      absolute = File.absolute_path(path)
      absolute.delete_prefix("#{ROOT}/") if absolute.start_with?("#{ROOT}/") && !absolute.match?(%r{/\d+\.\d+\.\d+/(?:bundler/)?gems/})
    end

    # Whose code a file holds: the :test's, the :product's, or nil for a library's.
    def owner_of(file)
      @owners.fetch(file) do
        path = in_repository(file)
        is_test = path == TASK["test"] || (TEST_PATHS.match?(path) && !path.match?(%r{\A(?:lib|app)/}))
        @owners[file] = path && (is_test ? :test : :product)
      end
    end
  end
end
