"""The experiments behind Test, `climb balance` and `climb.api.balance`. No screens. See docs/balance.md."""
