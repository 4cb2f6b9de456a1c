"""Two ways to bring an Optuna study of one's own."""

import optuna

import optimizer
import snl

optuna.logging.set_verbosity(optuna.logging.WARNING)

# Your sampler chooses the settings, and each trial is a short search.
sampler = optuna.samplers.NSGAIISampler(population_size=6, seed=1)
study = optuna.create_study(directions=["minimize", "maximize", "minimize"], sampler=sampler)
optimizer.explore(study, minutes=(3, 6), size="6x6", trials=12, seed=1)
for board in optimizer.pareto_front(study):
    print(f"{board.game.minutes:.1f} minutes, thrill {board.thrill:.0f}, sd {board.length.sd:.1f}")


# Or it places the jumps itself, for a figure that the built-in search does not know.
def comebacks(trial: optuna.Trial) -> float:
    drama = snl.analyze(optimizer.suggest_board(trial, size="6x6")).drama
    return drama.comeback if drama else 0


study = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=1))
study.optimize(comebacks, n_trials=60)
print(f"The winner comes from behind in {study.best_value:.0%} of games on")
print(study.best_trial.user_attrs["board"])
