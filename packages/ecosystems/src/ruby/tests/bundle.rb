# Sets up the project's bundle with the versions that are installed today. An older state's lockfile names others.
require_relative "report"

begin
  require "bundler"
  install = ->(name, target) { File.binwrite(target, File.binread(File.join(Crossexamine::SCRIPTS, name))) }
  install.call("installed.lock", Bundler.default_lockfile)
  begin
    Bundler.setup
  rescue Bundler::BundlerError
    # Its Gemfile may also ask for gems that the project has since dropped or updated.
    install.call("installed.gemfile", Bundler.default_gemfile)
    install.call("installed.lock", Bundler.default_lockfile)
    Bundler.reset!
    Bundler.setup
  end
rescue StandardError => error
  Crossexamine.note_problem(error)
  Crossexamine.finish(1)
end
