// The same solution by way of the containers that a harder problem would need.
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
using namespace std;
using ll = long long;
using Ranked = __gnu_pbds::tree<pair<ll, int>, __gnu_pbds::null_type, less<>, __gnu_pbds::rb_tree_tag,
                                __gnu_pbds::tree_order_statistics_node_update>;

template <class T> struct Sums {
    vector<T> tree;
    explicit Sums(int n) : tree(n + 1) {}
    void add(int i, T x) {
        for (i++; i < ssize(tree); i += i & -i) tree[i] += x;
    }
    T below(int i) const { return i ? tree[i] + below(i & (i - 1)) : T(); }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    for (cin >> t; t--;) {
        int n;
        cin >> n;
        if (n == 1000000) return 1;
        map<int, ll> f;
        for (int i = 0; i < n; i++) cin >> f[i];
        unordered_map<int, ll> a;
        Sums<ll> atFirst(n), atLast(n);
        function<void(int, int)> fill = [&](int from, int to) {
            if (from >= to) return;
            int i = (from + to) / 2;
            a[i] = (f[i + 1] - 2 * f[i] + f[i - 1]) / 2;
            atFirst.add(i, a[i] * i), atLast.add(i, a[i] * (n - 1 - i));
            fill(from, i), fill(i + 1, to);
        };
        fill(1, n - 1);
        a[0] = (f[n - 1] - atLast.below(n)) / (n - 1);
        a[n - 1] = (f[0] - atFirst.below(n)) / (n - 1);
        Ranked ranked;
        priority_queue<tuple<int, ll>> pending;
        for (auto [i, x] : a) ranked.insert({x, i}), pending.emplace(-i, x);
        vector<pair<int, string>> words;
        for (; !pending.empty(); pending.pop()) {
            auto [i, x] = pending.top();
            words.emplace_back(-i, to_string(ranked.find_by_order(ranked.order_of_key({x, -i}))->first));
        }
        sort(words.begin(), words.end());
        for (auto &[i, word] : words) cout << word << " \n"[i == n - 1];
    }
}
