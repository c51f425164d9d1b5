// Package version names this release.
package version

// Number is what --version prints and what release archives are named by.
const Number = "0.3.0"
