require 'set'
require 'timeout'

# The driver. It prints one line for each case, once your code below has been read.
module Judge
  @visits = 0

  # For a picture, call Judge.visit(x, y) on each square that you take from the queue.
  def self.visit(x, y)
    @visits += 1
    puts "visit #{x} #{y}" if @visits <= 500
    puts 'visit more' if @visits == 501
  end

  def self.check({{parameters}})
    asked = "case #{[{{numbers}}].join(' ')}"
    @visits = 0
    answer = Timeout.timeout(10) { {{call}} }
    puts "#{asked}: #{answer.is_a?(String) ? answer.tr("\n", ' ') : answer.inspect}"
  rescue Timeout::Error
    puts "#{asked}: slow"
    exit
  rescue StandardError, SystemStackError => e
    puts "#{asked}: error #{e.message[/.{0,200}/]}"
  end

  at_exit do
    next if $!.is_a?(ScriptError) # A file that you require is missing, and Ruby says which.

    puts "\n{{header}}"
    {{checks}}
    puts 'end'
  end
end
$stdout.sync = true
$stdin.reopen(File::NULL)

{{code}}
