# Sets up the project's bundle with the versions that are installed today. An older state's lockfile names others.
require_relative "report"

begin
  require "bundler"
  installed = File.join(Crossexamine::SCRIPTS, "installed.lock")
  File.binwrite(Bundler.default_lockfile, File.binread(installed))
  Bundler.setup
rescue StandardError => error
  Crossexamine.note_problem(error)
  Crossexamine.finish(1)
end
