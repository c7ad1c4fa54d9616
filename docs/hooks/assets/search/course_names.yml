# What the assignments of 2011 and 2022 call each of our functions, so that search finds it by those
# names too. Case and underscores do not matter: computeCost also stands for compute_cost.
anomaly.estimate_gaussian: estimateGaussian
anomaly.multivariate_log_density: multivariateGaussian
anomaly.select_threshold: selectThreshold
evaluation.learning_curve: learningCurve
evaluation.validation_curve: validationCurve
features.polynomial: mapFeature polyFeatures
features.standardize: featureNormalize zscore_normalize_features
kmeans.closest_centroids: findClosestCentroids
kmeans.move_centroids: computeCentroids
kmeans.random_centroids: kMeansInitCentroids
kmeans.run: runkMeans
linear.cost: computeCost computeCostMulti linearRegCostFunction compute_cost_linear_reg
linear.gradient: compute_gradient compute_gradient_linear_reg
linear.normal_equation: normalEqn
logistic.cost: costFunction costFunctionReg lrCostFunction compute_cost_logistic compute_cost_reg
logistic.gradient: compute_gradient_logistic compute_gradient_reg
multiclass.OneVsAll: oneVsAll
multiclass.predict: predictOneVsAll
network.cost: nnCostFunction
network.forward: my_dense my_sequential
network.random_init: randInitializeWeights
network.softmax: my_softmax
optimize.check_gradient: checkNNGradients
optimize.gradient_descent: gradientDescent gradientDescentMulti
optimize.numerical_gradient: computeNumericalGradient
pca.project: projectData
pca.recover: recoverData
recommenders.collaborative.cost: cofiCostFunc
recommenders.collaborative.mean_normalize: normalizeRatings
svm.SVM: svmTrain svmPredict
svm.gaussian_kernel: gaussianKernel
trees.best_split: get_best_split
trees.entropy: compute_entropy
trees.information_gain: compute_information_gain
