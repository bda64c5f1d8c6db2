{{includes}}
using namespace std;

// The driver. It prints one line for each case. Your code is below it.
namespace Yours { void judge_call(); }
namespace Judge {
{{variables}}
int origin, visits;
string asked, answer;
const time_t NEVER = numeric_limits<time_t>::max();
atomic<time_t> deadline = NEVER;
struct Exit {};

// For a picture, call Judge::visit(x, y) on each square that you take from the queue.
void visit(int x, int y) {
    if (++visits <= 500) cout << "visit " << x << ' ' << y << endl;
    if (visits == 501) cout << "visit more" << endl;
}

template <class T> string show(const T& value) {
    ostringstream text;
    if constexpr (requires { text << value; }) text << value;
    else if constexpr (requires { value.begin(); }) {
        for (auto& item : value) text << (text.tellp() > 0 ? ", " : "") << show(item);
        return "[" + text.str() + "]";
    } else if constexpr (requires { value.has_value(); }) text << (value ? show(*value) : "none");
    else if constexpr (requires { value.x + value.y; }) text << value.x << "," << value.y;
    else if constexpr (requires { value.row + value.col; }) text << value.row << "," << value.col;
    else {
        auto& [first, second] = value;
        text << show(first) << "," << show(second);
    }
    return text.str();
}

// What main printed before its call is no answer.
void begin_call() { cout << "\ncall" << endl; }

void say(string text) {
    fflush(stdout);
    cout << asked << ": " << text << endl;
}

void check({{parameters}}) {
    {{values}}
    asked = "case";
    for (int number : {{{numbers}}}) asked += " " + show(number);
    visits = 0, answer = "", deadline = time(nullptr) + 5;
    try {
        Yours::judge_call();
    } catch (Exit&) {
    } catch (exception& error) {
        answer = string("error ") + error.what();
    }
    deadline = NEVER;
    say(answer);
}

void check_all() {
    thread([] {
        while (time(nullptr) <= deadline) this_thread::sleep_for(100ms);
        say("slow"), _Exit(0);
    }).detach();
    cout << "{{header}}" << endl;
    {{checks}}
    _Exit(0);
}
}

// The cases run in a second copy of this program, so that any crash can be reported.
int main(int count, char** words) {
    if (count > 1) Judge::origin = atoi(words[1]), Judge::check_all();
    for (int origin : {{{origins}}}) {
        if (system(("\"" + string(words[0]) + "\" " + to_string(origin)).c_str()) == 0) continue;
        cout << "\nnext case: error the program crashed" << endl;
    }
    cout << "end" << endl;
}

// In a namespace, your names cannot clash with those of the headers above.
#define ONLINE_JUDGE
using namespace Yours;
namespace Yours {
[[noreturn]] void exit(int) { throw Judge::Exit(); }

{{code}}

void judge_call() {
    {{call}}
}
}
