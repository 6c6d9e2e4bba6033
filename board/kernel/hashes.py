"""Hashes, and random numbers that a seed repeats on every machine (SplitMix64)."""

from wordrack.base.native import bit, i32, inline, u64

ALL_BITS = bit(64) - 1  # C wraps round by itself, but Python needs this mask
GOLDEN_RATIO = 0x9E3779B97F4A7C15
_FIRST_FACTOR = 0xBF58476D1CE4E5B9
_SECOND_FACTOR = 0x94D049BB133111EB
_HALF = 32  # bits


@inline
def mixed(key: u64, more: u64) -> u64:
    """A quick hash of a key and one more number."""
    key = ((key ^ more) * GOLDEN_RATIO) & ALL_BITS
    return key ^ key >> _HALF


@inline
def scrambled(number: u64) -> u64:
    """A number that looks unrelated to this one, and serves as the next of a sequence."""
    number = (number + GOLDEN_RATIO) & ALL_BITS
    number = ((number ^ number >> 30) * _FIRST_FACTOR) & ALL_BITS
    number = ((number ^ number >> 27) * _SECOND_FACTOR) & ALL_BITS
    return number ^ number >> 31


@inline
def nth_seed(seed: u64, n: u64) -> u64:
    """One of many seeds that follow from one, and can be had in any order."""
    return scrambled((scrambled(seed) + n) & ALL_BITS)


@inline
def below(limit: u64, random: u64) -> i32:
    """A random number scaled down to less than the limit."""
    return (random >> _HALF) * limit >> _HALF
