# Sees which files the test's own code opens or looks for, and which programs it starts.
module Crossexamine
  module Access
    extend self

    def opened(target, is_writing)
      path = Crossexamine.in_repository(File.path(target))
      return unless CHANGED.include?(path) || path&.match?(%r{\A\.git(?:/|\z)})

      case Crossexamine.acting_party
      when :product
        Crossexamine.sight(type: "executed", path: path, called: [], loaded: [[1, 1]]) unless CODE.include?(path)
      when :test
        return Crossexamine.observe("git_read", path) unless CHANGED.include?(path)

        Crossexamine.observe(is_writing ? "write" : "source_read", path)
      end
    end

    # The block says whether the test's question is about the absent file at this absolute path.
    def looked_for
      found = ABSENT.select { |path| yield File.join(ROOT, path) }
      found.each { |path| Crossexamine.observe("name_probe", "./#{path}") } if found.any? && Crossexamine.acting_party == :test
    end

    def started(arguments)
      words = arguments.flatten.reject { |each| Hash === each }.map(&:to_s)
      line = words.join(" ")
      env = arguments.flatten.first
      dropped = Hash === env && (env.key?("RUBYOPT") || env.key?("RUBYLIB"))
      # A changed script in another language runs unseen, and so does a Ruby that is not told to load the observers.
      is_unseen = dropped || !ENV["RUBYOPT"].to_s.include?("crossexamine") || line.include?("--disable") ||
                  WATCH["other"].any? { |path| line.include?(File.basename(path)) }
      Crossexamine.sight(type: "blind") if is_unseen
      return unless Crossexamine.acting_party == :test

      options = arguments.last
      folder = Crossexamine.in_repository(File.join((Hash === options && options[:chdir]) || ".", "_"))
      return unless folder

      Crossexamine.sight(type: "command", argv: words.size == 1 ? ["sh", "-c", line] : words, cwd: File.dirname(folder))
      Crossexamine.observe("git_read", line[/git \S+/]) if line.match?(/\Agit (?!-C|init)/)
    end
  end

  reading = ->(_, (target, mode)) { Access.opened(target, String === mode && mode.match?(/\A(?:[wa]|r\+)/)) }
  before(IO.singleton_class, :read, :binread, :readlines, :foreach, :copy_stream, :sysopen, &reading)
  before(File, :initialize, &reading)
  before(Kernel, :open, &reading)
  before(IO.singleton_class, :write, :binwrite) { |_, (target)| Access.opened(target, true) }

  starting = ->(_, arguments) { Access.started(arguments) }
  [Kernel, Kernel.singleton_class].each { |owner| before(owner, :system, :spawn, :exec, :`, &starting) }
  before(Process.singleton_class, :spawn, &starting)
  before(IO.singleton_class, :popen) { |_, arguments| Access.started(arguments.grep_v(/\A[rw]b?\+?\z/)) }
  # A forked child may end without running exit handlers.
  before(Process.singleton_class, :_fork) { sight(type: "blind") }

  if ABSENT.any?
    asking = ->(_, (target)) { Access.looked_for { |path| path == File.absolute_path(target) } }
    [File, FileTest].each { |owner| before(owner.singleton_class, :exist?, :file?, :size?, :readable?, :stat, &asking) }
    before(Dir.singleton_class, :entries, :children, :each_child, :foreach) do |_, (target)|
      Access.looked_for { |path| File.dirname(path) == File.absolute_path(target) }
    end
    before(Dir.singleton_class, :glob, :[]) do |_, (patterns)|
      flags = File::FNM_PATHNAME | File::FNM_EXTGLOB
      Access.looked_for { |path| Array(patterns).any? { |each| File.fnmatch?(File.absolute_path(each), path, flags) } }
    end
  end
end
