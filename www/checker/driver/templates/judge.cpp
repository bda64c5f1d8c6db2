#include <csignal>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
#ifndef _WIN32
#include <unistd.h>
#endif
{{imports}}

namespace Judge {
int visits;
// For a picture, call Judge::visit(x, y) on each square that you take from the queue.
void visit(int x, int y) {
    if (++visits <= 500) std::cout << "visit " << x << ' ' << y << '\n';
    if (visits == 501) std::cout << "visit more\n";
}
}

#define main your_main
{{code}}
#undef main

// The driver. It prints one line for each case.
namespace Judge {
std::string asked;

std::string show(long long count) { return std::to_string(count); }
std::string show(std::string text) { return text; }
template <class T> std::string show(std::pair<T, T> p) { return show(p.first) + "," + show(p.second); }
template <class List, class = typename List::iterator> std::string show(List list) {
    std::string text;
    for (auto& item : list) text += (text.empty() ? "" : ", ") + show(item);
    return "[" + text + "]";
}
void say(std::string answer) { std::cout << asked << ": " << answer << std::endl; }

void check({{parameters}}) {
    asked = "case";
    for (int number : {{{numbers}}}) asked += " " + show(number);
    visits = 0;
#ifndef _WIN32
    std::signal(SIGALRM, [](auto) { say("slow"), std::_Exit(0); });
    alarm(5);
#endif
    try {
        {{call}}
    } catch (std::exception& error) {
        say(std::string("error ") + error.what());
    }
}
}

signed main() {
    using Judge::check;
    for (int crash : {SIGSEGV, SIGABRT, SIGFPE})
        std::signal(crash, [](auto) { Judge::say("error the program crashed"), std::_Exit(0); });
    std::cout << "{{header}}" << std::endl;
    {{checks}}
    std::cout << "end" << std::endl;
}
