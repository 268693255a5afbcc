"""What is timed, inside Pyodide."""

from time import perf_counter

from pojmij_ml.calibration import CalibratedClassifierCV
from pojmij_ml.cluster import DBSCAN, KMeans
from pojmij_ml.decomposition import PCA
from pojmij_ml.ensemble import GradientBoostingClassifier, RandomForestClassifier
from pojmij_ml.linear_model import Lasso, LinearRegression, LogisticRegression
from pojmij_ml.metrics import roc_auc_score
from pojmij_ml.model_selection import cross_val_score
from pojmij_ml.naive_bayes import BernoulliNB, ComplementNB, GaussianNB, MultinomialNB
from pojmij_ml.neighbors import KNeighborsClassifier
from pojmij_ml.neural_network import MLPClassifier
from pojmij_ml.preprocessing import StandardScaler
from pojmij_ml.svm import SVC
from pojmij_ml.text import CountVectorizer, TfidfVectorizer
from pojmij_ml.tree import DecisionTreeClassifier, DecisionTreeRegressor


def median_milliseconds(job):
    """Of three runs, unless the first takes over a second."""
    durations = []
    while len(durations) < 3 and sum(durations[:1]) < 1000:
        start = perf_counter()
        job()
        durations.append(1000 * (perf_counter() - start))
    return sorted(durations)[len(durations) // 2]


def time_all(X, y, texts, labels):
    scaled, counts = StandardScaler().fit_transform(X), CountVectorizer().fit_transform(texts)
    jobs = {
        "`GaussianNB`": lambda: GaussianNB().fit(X, y),
        "`StandardScaler`": lambda: StandardScaler().fit_transform(X),
        "`LogisticRegression`": lambda: LogisticRegression().fit(scaled, y),
        "`CalibratedClassifierCV`": lambda: CalibratedClassifierCV(GaussianNB()).fit(X, y),
        "`KMeans`, 10 steps": lambda: KMeans(8, max_iter=10, tol=0).fit(scaled),
        "`DecisionTreeClassifier`, depth 4": lambda: DecisionTreeClassifier(max_depth=4).fit(X, y),
        "`DecisionTreeRegressor`, depth 4": lambda: DecisionTreeRegressor(max_depth=4).fit(X, y),
        "`RandomForestClassifier`, 10 trees": lambda: RandomForestClassifier(10).fit(X, y),
        "`GradientBoostingClassifier`, 5 rounds": lambda: GradientBoostingClassifier(
            n_estimators=5
        ).fit(X, y),
        "`LinearRegression`": lambda: LinearRegression().fit(scaled, y),
        "`Lasso`": lambda: Lasso(0.01).fit(scaled, y),
        "`KNeighborsClassifier`, 100 queries": lambda: (
            KNeighborsClassifier().fit(scaled, y).predict(scaled[:100])
        ),
        "`SVC`": lambda: SVC().fit(scaled, y),
        "`PCA`": lambda: PCA(2).fit(scaled),
        "`DBSCAN`, two columns": lambda: DBSCAN(0.1).fit([row[:2] for row in scaled]),
        "`MLPClassifier`, 10 epochs": lambda: MLPClassifier((8, 8), max_iter=10).fit(scaled, y),
        "`cross_val_score`": lambda: cross_val_score(GaussianNB(), X, y),
        "`roc_auc_score`": lambda: roc_auc_score(y, [row[0] for row in X]),
        "`CountVectorizer`": lambda: CountVectorizer().fit_transform(texts),
        "`TfidfVectorizer`": lambda: TfidfVectorizer().fit_transform(texts),
        "`MultinomialNB`": lambda: MultinomialNB().fit(counts, labels),
        "`BernoulliNB`": lambda: BernoulliNB().fit(counts, labels),
        "`ComplementNB`": lambda: ComplementNB().fit(counts, labels),
        "`LogisticRegression` on text": lambda: LogisticRegression().fit(counts, labels),
    }
    return {name: median_milliseconds(job) for name, job in jobs.items()}
