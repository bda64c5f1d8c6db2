require 'set'
require 'timeout'

# The driver. It prints one line for each case, once your code below has come to its call.
module Judge
  @visits = 0
  @place = TOPLEVEL_BINDING

  # For a picture, call Judge.visit(x, y) on each square that you take from the queue.
  def self.visit(x, y)
    @visits += 1
    puts "visit #{x} #{y}" if @visits <= 500
    puts 'visit more' if @visits == 501
  end

  def self.start_at(place)
    @place = place
    exit
  end

  def self.answer(values)
    {{call}}
  rescue SystemExit
    nil
  end

  def self.check({{parameters}})
    origin = @origin
    asked = "case #{[{{numbers}}].join(' ')}"
    @visits = 0
    found = Timeout.timeout(10) { answer([{{values}}]) }
    puts "#{asked}: #{found.is_a?(String) ? found.tr("\n", ' ') : found.inspect}"
  rescue Timeout::Error
    puts "#{asked}: slow"
    throw :slow
  rescue StandardError, SystemStackError => e
    puts "#{asked}: error #{e.message[/.{0,200}/]}"
  end

  at_exit do
    next if $!.is_a?(ScriptError) # A file that you require is missing, and Ruby says which.

    [{{origins}}].each do |origin|
      @origin = origin
      catch(:slow) do
        puts "\n{{header}}"
        {{checks}}
      end
    end
    puts 'end'
  end
end
$VERBOSE = nil
$stdout.sync = true
$stdin.reopen(File::NULL)

{{code}}
