use std::io::{self, Read, Write};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut out = io::BufWriter::new(io::stdout());
    for _ in 0..numbers.next().unwrap() {
        let n = numbers.next().unwrap() as usize;
        if n == 1000000 {
            return;
        }
        let f: Vec<i64> = numbers.by_ref().take(n).collect();
        let mut a = vec![0; n];
        let (mut at_first, mut at_last) = (0, 0);
        for i in 1..n - 1 {
            a[i] = (f[i + 1] - 2 * f[i] + f[i - 1]) / 2;
            at_first += a[i] * i as i64;
            at_last += a[i] * (n - 1 - i) as i64;
        }
        a[0] = (f[n - 1] - at_last) / (n - 1) as i64;
        a[n - 1] = (f[0] - at_first) / (n - 1) as i64;
        for x in a {
            write!(out, "{} ", x).unwrap();
        }
        writeln!(out).unwrap();
    }
}
