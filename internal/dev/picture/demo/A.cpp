#include <algorithm>
#include <iostream>

int main() {
    int t, n;
    for (std::cin >> t; t--;) {
        std::cin >> n;
        int best = -1e9, run = 0;
        for (int x; n-- && std::cin >> x;) {
            run = std::max(run, 0) + x;
            best = std::max(best, run);
        }
        std::cout << best << '\n';
    }
}
