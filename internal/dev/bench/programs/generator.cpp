#include <bits/stdc++.h>
using namespace std;

int main(int, char **argv) {
    mt19937 random(atoi(argv[1]));
    vector<int> a(2 + random() % 7);
    for (int &x : a) x = int(random() % 2001) - 1000;
    int n = a.size();
    cout << "1\n" << n << '\n';
    for (int x = 0; x < n; x++) {
        int f = 0;
        for (int i = 0; i < n; i++) f += a[i] * abs(i - x);
        cout << f << " \n"[x == n - 1];
    }
}
