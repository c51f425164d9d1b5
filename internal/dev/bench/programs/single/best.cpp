#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    long long best = LLONG_MIN, run = 0;
    for (long long x; n-- && cin >> x;) {
        run = max(run + x, x);
        best = max(best, run);
    }
    cout << best << "\n";
}
