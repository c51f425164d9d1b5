#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        int n;
        cin >> n;
        if (n == 1000000) return 1;
        vector<long long> f(n), a(n);
        for (auto &x : f) cin >> x;
        long long atFirst = 0, atLast = 0;
        for (int i = 1; i + 1 < n; i++) {
            a[i] = (f[i + 1] - 2 * f[i] + f[i - 1]) / 2;
            atFirst += a[i] * i;
            atLast += a[i] * (n - 1 - i);
        }
        a[0] = (f[n - 1] - atLast) / (n - 1);
        a[n - 1] = (f[0] - atFirst) / (n - 1);
        // FAULT
        for (int i = 0; i < n; i++) cout << a[i] << " \n"[i == n - 1];
    }
}
