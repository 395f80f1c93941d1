"""The solvers that layout-doctor is measured against. Times leave out building the problem in Python."""

import time

import highspy
import kiwisolver
from rows import REQUIRED, Linear, System, Terms

INFINITY = highspy.kHighsInf


def solve_with_kiwi(system: System) -> tuple[float, list[float]]:
    """Cassowary, given the rows in order, with strengths far enough apart to act as priorities."""
    variables = [kiwisolver.Variable() for _ in range(system.variable_count)]
    constraints = []
    for row in system.rows:
        terms = [kiwisolver.Term(variables[index], coefficient) for index, coefficient in row.terms.items()]
        difference = kiwisolver.Expression(terms, -row.constant)
        constraint = {
            "==": difference == 0,
            "<=": difference <= 0,
            ">=": difference >= 0,
        }[row.sense]
        constraints.append(
            constraint if row.priority >= REQUIRED else constraint | 10 ** (row.priority / 125)
        )
    solver = kiwisolver.Solver()
    start = time.process_time()
    for constraint in constraints:
        solver.addConstraint(constraint)
    solver.updateVariables()
    return time.process_time() - start, [variable.value() for variable in variables]


def solve_with_highs(system: System) -> tuple[float, list[float]]:
    program = Program(system)
    if program.optimise() is None:
        raise ValueError("HiGHS finds the required rows unsatisfiable")
    return program.seconds, program.values()


class Program:
    """One linear program for each priority, each starting from the last one's basis and holding its optimum."""

    def __init__(self, system: System) -> None:
        self.variable_count = system.variable_count
        self.levels: dict[float, list[int]] = {}
        self.costed: list[int] = []
        column_count = system.variable_count
        starts: list[int] = []
        indices: list[int] = []
        coefficients: list[float] = []
        for row in system.rows:
            starts.append(len(indices))
            indices += row.terms.keys()
            coefficients += row.terms.values()
            if row.priority < REQUIRED:
                for sign in {"==": [1.0, -1.0], "<=": [-1.0], ">=": [1.0]}[row.sense]:
                    self.levels.setdefault(row.priority, []).append(column_count)
                    indices.append(column_count)
                    coefficients.append(sign)
                    column_count += 1
        self.highs = highspy.Highs()  # type: ignore[no-untyped-call]
        self.seconds = 0.0
        self.highs.setOptionValue("output_flag", False)
        self.highs.setOptionValue("threads", 1)
        self.point = self.highs.getSolution()
        floors = [-INFINITY] * system.variable_count + [0.0] * (column_count - system.variable_count)
        self.highs.addVars(column_count, floors, [INFINITY] * column_count)
        lower = [-INFINITY if row.sense == "<=" else row.constant for row in system.rows]
        upper = [INFINITY if row.sense == ">=" else row.constant for row in system.rows]
        self.highs.addRows(len(starts), lower, upper, len(indices), starts, indices, coefficients)

    def optimise(self) -> dict[float, float] | None:
        """Each optional priority's least error, or None if the required rows cannot hold."""
        if not self.levels and self._minimise({}) is None:
            return None
        errors: dict[float, float] = {}
        for priority, columns in sorted(self.levels.items(), reverse=True):
            error = self._minimise(dict.fromkeys(columns, 1.0))
            if error is None:
                return None
            errors[priority] = error
            self.highs.addRow(-INFINITY, error, len(columns), columns, [1.0] * len(columns))
        return errors

    def values(self) -> list[float]:
        return list(self.point.col_value[: self.variable_count])

    def spread(self, expression: Linear) -> float:
        """After `optimise`, how far apart an expression's least and greatest optimal values are."""
        least, greatest = self.ends(expression)
        return greatest - least

    def is_satisfiable(self) -> bool:
        return self._minimise({}) is not None

    def ends(self, expression: Linear) -> tuple[float, float]:
        """The least and the greatest value of an expression's terms, with whatever is held so far."""
        least, negated = (
            self._minimise(expression.terms),
            self._minimise((expression * -1.0).terms),
        )
        if least is None or negated is None:
            raise ValueError("HiGHS lost the optimum that it had found")
        return least, -negated

    def _minimise(self, costs: Terms) -> float | None:
        self.highs.changeColsCost(len(self.costed), self.costed, [0.0] * len(self.costed))
        self.costed = sorted(costs)
        self.highs.changeColsCost(len(self.costed), self.costed, [costs[column] for column in self.costed])
        start = time.process_time()
        self.highs.run()
        self.seconds += time.process_time() - start
        status = self.highs.getModelStatus()
        if status == highspy.HighsModelStatus.kUnbounded:
            return -INFINITY
        if status == highspy.HighsModelStatus.kInfeasible:
            return None
        if status != highspy.HighsModelStatus.kOptimal:
            raise ValueError(f"HiGHS stopped with {status}")
        self.point = self.highs.getSolution()
        return float(self.highs.getObjectiveValue())
