# Sees a test look at how the product is laid out, or replace one of its methods.
module Crossexamine
  module Reflection
    extend self

    NAMES = WATCH["names"]
    LISTINGS = %i[methods public_methods private_methods singleton_methods instance_methods public_instance_methods
                  private_instance_methods protected_instance_methods constants].to_h { |name| [name, :listed] }
    READERS = LISTINGS.merge(
      %i[backtrace backtrace_locations full_message caller caller_locations].to_h { |name| [name, :read_stack] },
      %i[source_location arity parameters].to_h { |name| [name, :read_signature] },
      %i[of compile_file parse_file].to_h { |name| [name, :read_compiled] }
    )
    # By name, the methods of the changed files.
    DEFINITIONS = Hash.new { |all, name| all[name] = [] }

    def probed(name)
      word = name.to_s[/\w+(?=[?!=]?\z)/]
      Crossexamine.observe("name_probe", word) if NAMES.include?(word) && yield
    end

    def asked_for(name)
      probed(name) { Crossexamine.acting_party == :test }
    end

    def listed(point)
      point.return_value.each { |name| probed(name) { true } }
    end

    def read_stack(_point)
      Crossexamine.observe("name_probe", "<stack>")
    end

    def read_source_of(file)
      path = Crossexamine.in_repository(file)
      Crossexamine.observe("source_read", path) if CODE.include?(path)
    end

    def read_signature(point)
      read_source_of(point.self.source_location.first)
    end

    def read_compiled(point)
      return unless point.self.name.start_with?("RubyVM")

      result = point.return_value
      read_source_of(result.respond_to?(:path) ? result.path : File.join(ROOT, CODE.first))
    end

    # A test that rescues the error has still found out whether the name is there.
    def raised(error)
      return unless NameError === error || LoadError === error

      frame = error.backtrace.find { |each| !each.match?(/(?:method|const)_missing'\z/) && Crossexamine.owner_of(each[/\A.*?(?=:\d)/]) }
      return unless Crossexamine.owner_of(frame[/\A.*?(?=:\d)/]) == :test
      return probed(error.name) { true } if NameError === error

      ending = "/#{File.basename(error.path, ".rb")}.rb"
      ABSENT.each { |path| Crossexamine.observe("name_probe", "./#{path}") if "/#{path}".end_with?(ending) }
    end

    # `defined?` is a keyword and calls nothing, so it shows only in the text of a line that ran.
    def ran(line)
      line.scan(/\bdefined\?[ (]([\w:.]+)/) { |(names)| names.scan(/\w+/) { |name| probed(name) { true } } }
    end

    def defined(owner, name, is_singleton)
      method = Module.instance_method(:instance_method).bind_call(owner, name)
      file, = method.source_location
      path = Crossexamine.in_repository(file)
      if CODE.include?(path)
        first, _, last = RubyVM::InstructionSequence.of(method).to_a[4][:code_location]
        DEFINITIONS[name] << [owner, { path: path, lines: [first, last] }]
      elsif DEFINITIONS.key?(name) && Crossexamine.owner_of(file) != :product && Crossexamine.acting_party == :test
        # A subclass may override a method, but an object's own method takes the place of its class's.
        replaced = DEFINITIONS[name].select { |own, _| is_singleton ? owner <= own : owner == own }
        replaced.each { |_, definition| Crossexamine.observe("mock", name, definition) }
      end
    end
  end

  before(Module, :method_added) { |owner, (name)| Reflection.defined(owner, name, false) }
  before(BasicObject, :singleton_method_added) do |object, (name)|
    Reflection.defined(class << object; self; end, name, true)
  end

  if Reflection::NAMES.any?
    asking = ->(_, (name)) { Reflection.asked_for(name) }
    before(Kernel, :respond_to?, &asking)
    before(Module, :const_defined?, :const_source_location, :method_defined?, :public_method_defined?,
           :private_method_defined?, :protected_method_defined?, &asking)
  end

  TracePoint.new(:c_return) do |point|
    reader = Reflection::READERS[point.method_id]
    quietly { Reflection.send(reader, point) if owner_of(point.path) == :test } if reader
  end.enable
  TracePoint.new(:raise) { |point| quietly { Reflection.raised(point.raised_exception) } }.enable
end
