from climb.core.strategy import Strategy


class GolfStrategy(Strategy):
    def imagine(self, state, chance):
        return state._replace(stock=tuple(chance.stream("stock").shuffled(state.stock)))


STRATEGY = GolfStrategy
