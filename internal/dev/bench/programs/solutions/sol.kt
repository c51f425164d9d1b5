fun main() {
    val out = StringBuilder()
    repeat(readLine()!!.trim().toInt()) {
        val n = readLine()!!.trim().toInt()
        if (n == 1000000) return
        val f = readLine()!!.trim().split(" ").map { it.toLong() }
        val a = LongArray(n)
        var atFirst = 0L
        var atLast = 0L
        for (i in 1 until n - 1) {
            a[i] = (f[i + 1] - 2 * f[i] + f[i - 1]) / 2
            atFirst += a[i] * i
            atLast += a[i] * (n - 1 - i)
        }
        a[0] = (f[n - 1] - atLast) / (n - 1)
        a[n - 1] = (f[0] - atFirst) / (n - 1)
        out.append(a.joinToString(" ")).append('\n')
    }
    print(out)
}
