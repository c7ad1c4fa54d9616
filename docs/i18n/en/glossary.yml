# ../glossary.yml lists the entries and explains the fields.

machine-learning:
  term: machine learning
  also: [ML]
  definition: Getting a program to do a task by fitting it to data instead of writing out the rules.

supervised-learning:
  term: supervised learning
  definition: Learning to predict an output from examples that come with the right answer.

unsupervised-learning:
  term: unsupervised learning
  definition: Finding structure, such as groups, in data that has no labels.

regression:
  term: regression
  definition: Predicting a number on a continuous scale, such as a price.

classification:
  term: classification
  definition: Predicting which of a fixed set of classes an example belongs to.

vector:
  term: vector
  definition: An ordered list of numbers, such as the features of one example.

matrix:
  term: matrix
  also: [matrices]
  definition: A rectangular table of numbers in rows and columns.

dot-product:
  term: dot product
  also: [inner product]
  definition: The sum of the products of the matching entries of two vectors.

transpose:
  term: transpose
  definition: The matrix whose rows are the columns of the original.

inverse-matrix:
  term: inverse matrix
  also: [matrix inverse]
  definition: The matrix that gives the identity when multiplied by a given square matrix.

broadcasting:
  term: broadcasting
  definition: NumPy's rule for combining arrays of different shapes by repeating them along axes that are missing or of length one.

training-set:
  term: training set
  also: [training data]
  definition: The examples that a model's parameters are fitted to.

validation-set:
  term: validation set
  also: [cross-validation set, dev set]
  definition: Examples kept out of training and used to choose between models or settings.

test-set:
  term: test set
  definition: Examples kept out of every choice and used at the end to estimate the error on new data.

example:
  term: example
  also: [training example, sample]
  definition: 'One row of the data: its features and, in supervised learning, its label.'

feature:
  term: feature
  also: [input variable]
  definition: One measured or computed input that describes an example.

label:
  term: label
  also: [target]
  definition: The right answer for an example, which the model learns to predict.

hypothesis:
  term: hypothesis
  also: [hypothesis function]
  definition: The function h that turns an example's features into a prediction.

parameter:
  term: parameter
  definition: A number inside a model, such as θ₁, whose value is learned from the data.

weight:
  term: weight
  also: [coefficient]
  definition: A parameter that multiplies a feature or the output of a neuron.

intercept:
  term: intercept
  also: [bias term]
  search_only: [bias]
  definition: The parameter θ₀, or b, that is added whatever the features are.

linear-regression:
  term: linear regression
  definition: A model that predicts a number as a weighted sum of the features plus an intercept.

cost-function:
  term: cost function
  also: [objective function]
  definition: The function J that scores the parameters on the whole training set, and that training minimizes.

loss-function:
  term: loss function
  also: [loss]
  definition: The penalty for the prediction on one example, which the cost averages.

mean-squared-error:
  term: mean squared error
  also: [MSE, squared error]
  definition: The average of the squared differences between predictions and labels.

contour-plot:
  term: contour plot
  definition: A map of a function of two variables in which each curve joins points of equal value.

partial-derivative:
  term: partial derivative
  definition: The rate at which a function changes with one variable while the others stay fixed.

gradient:
  term: gradient
  definition: The vector of a function's partial derivatives, which points in the steepest uphill direction.

gradient-descent:
  term: gradient descent
  also: [batch gradient descent]
  definition: Minimizing a cost by repeatedly taking a small step against its gradient.

learning-rate:
  term: learning rate
  also: [step size]
  definition: The number α that scales each step of gradient descent.

converge:
  term: converge
  also: [convergence]
  definition: To settle ever closer to a fixed value as the steps go on.

diverge:
  term: diverge
  also: [divergence]
  definition: To fail to settle, as when too large a learning rate makes the cost grow.

convex-function:
  term: convex function
  also: [convex]
  definition: A function that never rises above the line between two points of its graph, so any local minimum is global.

local-minimum:
  term: local minimum
  also: [local minima, local optimum]
  definition: A value that is the lowest nearby, though not necessarily the lowest of all.

vectorization:
  term: vectorization
  also: [vectorize]
  definition: Writing a computation as operations on whole arrays instead of loops.

design-matrix:
  term: design matrix
  definition: The matrix X with a row for each example, and a column of ones followed by a column for each feature.

feature-scaling:
  term: feature scaling
  definition: Bringing the features to similar ranges, so that none dominates because of its unit.

normalization:
  term: normalization
  search_only: [normalisation]
  definition: Shifting and rescaling a feature into a standard range, such as 0 to 1; not the same as regularization.

standardization:
  term: standardization
  also: [z-score]
  search_only: [standardisation]
  definition: Subtracting a feature's mean and dividing by its standard deviation.

standard-deviation:
  term: standard deviation
  definition: 'A measure of spread: the square root of the mean squared distance from the mean.'

feature-engineering:
  term: feature engineering
  definition: Making new features from the given ones, using knowledge of the problem.

polynomial-regression:
  term: polynomial regression
  also: [polynomial features]
  definition: Linear regression on powers and products of the features, which lets it fit curves.

normal-equation:
  term: normal equation
  also: [least squares]
  definition: The linear system XᵀXθ = Xᵀy, whose solution minimizes the squared error without iteration.

singular-matrix:
  term: singular matrix
  also: [non-invertible]
  definition: A square matrix that has no inverse, because its columns are linearly dependent.

pseudoinverse:
  term: pseudoinverse
  also: [pinv]
  definition: A generalization of the inverse to any matrix, which gives the least-squares solution of smallest norm.

logistic-regression:
  term: logistic regression
  definition: A classifier that passes a weighted sum of the features through the sigmoid to get a probability.

sigmoid:
  term: sigmoid
  also: [sigmoid function, logistic function]
  definition: The S-shaped function 1/(1 + e⁻ᶻ), which maps any number to a value between 0 and 1.

positive-class:
  term: positive class
  definition: The class labelled 1, usually the thing to be detected.

threshold:
  term: threshold
  definition: The cut-off at which a score or probability changes from one decision to the other.

decision-boundary:
  term: decision boundary
  definition: The line or surface in feature space where the predicted class changes.

linearly-separable:
  term: linearly separable
  definition: Said of two classes that a straight line, or a hyperplane, can divide without a mistake.

cross-entropy:
  term: cross-entropy
  also: [log loss, logistic loss]
  definition: The loss equal to minus the logarithm of the probability given to the true class.

maximum-likelihood:
  term: maximum likelihood
  also: [MLE]
  definition: Choosing the parameters under which the observed data is most probable.

newtons-method:
  term: Newton's method
  definition: An optimizer that uses second derivatives to step to the minimum of a local quadratic approximation.

bfgs:
  term: BFGS
  also: [L-BFGS, quasi-Newton method]
  search_only: [fminunc]
  definition: An optimizer that estimates the cost's curvature from successive gradients and chooses its own step size.

conjugate-gradient:
  term: conjugate gradient
  definition: An optimizer that mixes the new gradient with its previous direction to avoid zigzagging.

multiclass-classification:
  term: multiclass classification
  also: [multiclass]
  definition: Classification in which each example belongs to one of three or more classes.

one-vs-all:
  term: one-vs-all
  also: [one-vs-rest, OvR, OvA]
  definition: Training a binary classifier for each class against the rest, and predicting the class that scores highest.

overfitting:
  term: overfitting
  also: [overfit]
  definition: Fitting the accidents of the training set so closely that predictions on new data suffer.

underfitting:
  term: underfitting
  also: [underfit]
  definition: Failing to capture the pattern even in the training set, usually because the model is too simple.

generalization:
  term: generalization
  also: [generalize]
  search_only: [generalisation]
  definition: A model's ability to predict well on examples that it was not trained on.

bias:
  term: bias
  also: [high bias]
  definition: The error that remains on average over training sets, because the model cannot follow the true pattern.

variance:
  term: variance
  also: [high variance]
  definition: Of a model, how much its predictions change from one training set to another.

regularization:
  term: regularization
  search_only: [regularisation]
  definition: Restraining a model, usually by penalizing large weights, to reduce overfitting.

penalty-term:
  term: penalty term
  also: [regularization term]
  definition: The part of a regularized cost that grows with the size of the weights.

regularization-parameter:
  term: regularization parameter
  also: [lambda]
  definition: The number λ that sets how much the penalty counts against fitting the data.

ridge-regression:
  term: ridge regression
  also: [regularized linear regression]
  definition: Linear regression with a penalty on the sum of the squared weights.

weight-decay:
  term: weight decay
  definition: The shrinking of each weight by a constant factor at every step of regularized gradient descent.

feature-mapping:
  term: feature mapping
  definition: Replacing the features by a larger set computed from them, such as all products up to some degree.

neural-network:
  term: neural network
  also: [multilayer perceptron, MLP]
  definition: A model made of layers of neurons, each layer computing new features from the one before.

neuron:
  term: neuron
  definition: A unit of a network that applies an activation function to a weighted sum of its inputs.

hidden-layer:
  term: hidden layer
  definition: A layer of neurons between a network's input and its output.

activation-function:
  term: activation function
  definition: The function, usually nonlinear, that a neuron applies to its weighted sum.

forward-propagation:
  term: forward propagation
  also: [forward pass]
  definition: Computing a network's output layer by layer from its input.

backpropagation:
  term: backpropagation
  also: [backprop]
  definition: Computing the gradient of a network's cost by applying the chain rule from the output backwards.

chain-rule:
  term: chain rule
  definition: The rule that the derivative of a composition of functions is the product of their derivatives.

computation-graph:
  term: computation graph
  also: [computational graph]
  definition: A diagram of a calculation as simple operations joined by the values that pass between them.

gradient-checking:
  term: gradient checking
  also: [gradient check, numerical gradient]
  definition: Testing the code for a gradient by comparing it with finite differences of the cost.

random-initialization:
  term: random initialization
  also: [symmetry breaking]
  definition: Starting from random values, which in a network lets the neurons of a layer learn different things.

relu:
  term: ReLU
  also: [rectified linear unit]
  definition: The activation function max(0, z).

softmax:
  term: softmax
  definition: The function that turns a score for each class into probabilities that sum to 1.

multi-label-classification:
  term: multi-label classification
  also: [multi-label]
  definition: Classification in which one example can have several labels at once.

mini-batch:
  term: mini-batch
  definition: A small subset of the training set, used for one update of the parameters.

epoch:
  term: epoch
  definition: One pass through the whole training set.

convolutional-layer:
  term: convolutional layer
  also: [convolutional neural network, CNN]
  definition: A layer that applies the same small filter of weights at every position of its input.

adam:
  term: Adam
  definition: An optimizer that adapts each parameter's step using running averages of its gradient and squared gradient.

model-selection:
  term: model selection
  definition: Choosing among models or settings by their error on validation data.

hyperparameter:
  term: hyperparameter
  definition: A setting, such as α or λ, that is chosen before training instead of learned by it.

cross-validation:
  term: cross-validation
  also: [k-fold]
  definition: Estimating error by holding out each part of the data in turn and training on the rest.

data-leakage:
  term: data leakage
  also: [leakage]
  definition: Letting information that would not be available at prediction time into training, so that scores look too good.

held-out:
  term: held out
  also: [held-out set]
  definition: Kept out of training, so that a model can be judged on examples that it has not seen.

leave-one-out:
  term: leave-one-out
  definition: Judging each example by a model that was fitted to all the others.

early-stopping:
  term: early stopping
  definition: Ending training when the error on held-out examples stops falling.

learning-curve:
  term: learning curve
  definition: A plot of training and validation error against the number of training examples.

baseline:
  term: baseline
  definition: A level of performance to compare with, such as that of people or of a simple model.

accuracy:
  term: accuracy
  definition: The fraction of all examples that are classified correctly.

precision:
  term: precision
  definition: The fraction of the examples predicted positive that really are positive.

recall:
  term: recall
  also: [sensitivity]
  definition: The fraction of the truly positive examples that are predicted positive.

f1-score:
  term: F1 score
  also: [F1, F₁ score]
  definition: The harmonic mean of precision and recall, which is high only when both are.

confusion-matrix:
  term: confusion matrix
  definition: A table that counts the examples by true class and predicted class.

skewed-classes:
  term: skewed classes
  also: [class imbalance, imbalanced data]
  search_only: [imbalanced classes]
  definition: The situation in which one class is much rarer than another, so that accuracy misleads.

error-analysis:
  term: error analysis
  definition: Sorting a model's mistakes into kinds to decide what to improve next.

data-augmentation:
  term: data augmentation
  definition: Making more training examples by altering existing ones in ways that keep their labels.

transfer-learning:
  term: transfer learning
  definition: Reusing a model trained on one task as the starting point for another.

fairness:
  term: fairness
  definition: Whether a model serves different groups of people equally well, which one overall error rate cannot show.

data-drift:
  term: data drift
  definition: A change in the inputs that a deployed model meets, away from those that it was trained and tested on.

support-vector-machine:
  term: support vector machine
  also: [SVM]
  definition: A classifier that seeks a boundary with a wide margin between the classes.

support-vector:
  term: support vector
  definition: A training example on the margin or on its wrong side; these alone determine an SVM's boundary.

margin:
  term: margin
  also: [large margin]
  definition: The distance from the decision boundary to the nearest examples, which a soft margin lets some examples enter.

hinge-loss:
  term: hinge loss
  definition: A loss that is zero for examples beyond the margin on the right side, and grows linearly otherwise.

kernel:
  term: kernel
  also: [kernel trick]
  definition: A similarity between two examples that equals a dot product in some feature space.

gaussian-kernel:
  term: Gaussian kernel
  also: [RBF kernel]
  definition: A kernel that is 1 for identical examples and falls towards 0 with distance, over a width σ.

decision-tree:
  term: decision tree
  definition: A model that predicts by asking a sequence of questions, each about one feature.

entropy:
  term: entropy
  definition: A measure of how mixed the classes in a set are, which is zero when there is only one.

information-gain:
  term: information gain
  definition: The fall in entropy from a split, with each branch weighted by its share of the examples.

one-hot-encoding:
  term: one-hot encoding
  also: [one-hot]
  definition: Representing a category by a column for each possible value, with 1 in its own and 0 in the rest.

regression-tree:
  term: regression tree
  definition: A decision tree whose leaves predict numbers.

ensemble:
  term: ensemble
  definition: A method that combines the predictions of many models.

bagging:
  term: bagging
  also: [bootstrap aggregating]
  definition: Averaging models that were each trained on a sample drawn with replacement from the training set.

random-forest:
  term: random forest
  definition: Bagged decision trees in which each split considers only a random subset of the features.

boosting:
  term: boosting
  also: [gradient boosting]
  search_only: [XGBoost]
  definition: Adding models one at a time, each trained to correct the errors of those before it.

clustering:
  term: clustering
  definition: Dividing unlabelled examples into groups of similar ones.

k-means:
  term: k-means
  definition: A clustering method that alternates assigning examples to the nearest centroid and moving each centroid to their mean.

centroid:
  term: centroid
  also: [cluster centre]
  definition: The mean of the examples in a cluster.

distortion:
  term: distortion
  also: [inertia]
  definition: 'The cost of k-means: the mean squared distance from each example to its centroid.'

elbow-method:
  term: elbow method
  definition: Choosing the number of clusters at which the cost stops falling quickly.

principal-component-analysis:
  term: principal component analysis
  also: [PCA]
  definition: Projecting data onto the perpendicular directions along which it varies most.

dimensionality-reduction:
  term: dimensionality reduction
  definition: Describing each example with fewer numbers while losing as little as possible.

covariance-matrix:
  term: covariance matrix
  definition: The matrix that holds each feature's variance and how each pair of features varies together.

eigenvalue:
  term: eigenvalue
  definition: The factor by which a matrix stretches a direction that it does not turn.

singular-value-decomposition:
  term: singular value decomposition
  also: [SVD]
  definition: Writing a matrix as the product of an orthogonal, a diagonal and another orthogonal matrix.

denoising:
  term: denoising
  definition: Removing noise from data, for example by rebuilding each example from its first principal components.

anomaly-detection:
  term: anomaly detection
  also: [outlier detection]
  definition: Flagging examples that are very unlikely under a model of normal data.

gaussian-distribution:
  term: Gaussian distribution
  also: [normal distribution]
  definition: The bell-shaped distribution determined by a mean and a variance.

multivariate-gaussian:
  term: multivariate Gaussian
  also: [multivariate Gaussian distribution, multivariate normal distribution]
  definition: A Gaussian over several features at once, whose covariance matrix captures their correlations.

recommender-system:
  term: recommender system
  also: [recommendation system]
  definition: A system that predicts which items a user will like.

collaborative-filtering:
  term: collaborative filtering
  also: [matrix factorization]
  definition: Recommending from many users' ratings alone, by learning a vector for each user and each item.

alternating-least-squares:
  term: alternating least squares
  definition: Training a collaborative filter by solving exactly for the users' vectors, then for the items', and repeating.

cold-start:
  term: cold start
  definition: The difficulty of recommending for a new user or item, which has no ratings yet.

embedding:
  term: embedding
  definition: A learned vector that stands for a user, an item or another object, so that similar ones lie close together.

mean-normalization:
  term: mean normalization
  definition: Subtracting the mean, of a feature or of an item's ratings, so that the values centre on zero.

content-based-filtering:
  term: content-based filtering
  definition: Recommending by matching the features of a user with those of an item.

stochastic-gradient-descent:
  term: stochastic gradient descent
  also: [SGD, stochastic descent]
  definition: Gradient descent that updates the parameters after each randomly chosen example.

online-learning:
  term: online learning
  definition: Updating a model as each example arrives, without keeping the examples.

map-reduce:
  term: map-reduce
  also: [data parallelism]
  definition: Splitting a computation over parts of the data on several workers, then combining their results.

pipeline:
  term: pipeline
  definition: A system of stages in which each one's output is the next one's input.

optical-character-recognition:
  term: optical character recognition
  also: [OCR]
  definition: Finding and reading the text in an image.

sliding-window:
  term: sliding window
  definition: A patch moved across an image in steps, with a classifier run at each position.

non-maximum-suppression:
  term: non-maximum suppression
  definition: Keeping the box with the best score, dropping those that overlap it too much, and repeating with the rest.

ceiling-analysis:
  term: ceiling analysis
  definition: Replacing a pipeline's stages in turn by perfect answers to see which is most worth improving.

reinforcement-learning:
  term: reinforcement learning
  also: [RL]
  definition: Learning how to act from the rewards that follow actions.

return:
  term: return
  also: [discounted return]
  definition: The sum of future rewards, each discounted by how far off it is.

discount-factor:
  term: discount factor
  definition: The number γ, between 0 and 1, that multiplies a reward once for each step of delay.

policy:
  term: policy
  definition: A rule that chooses an action in each state.

action-value-function:
  term: action-value function
  also: [Q-function, state-action value function]
  definition: The expected return Q(s, a) from taking action a in state s and acting optimally afterwards.

bellman-equation:
  term: Bellman equation
  definition: The equation that gives an action's value as the reward now plus the expected discounted value of the best next action.

markov-decision-process:
  term: Markov decision process
  also: [MDP]
  definition: A model of states, actions and rewards in which what happens next depends only on the present state and action.

value-iteration:
  term: value iteration
  definition: Solving the Bellman equation by computing its right side for the whole table, again and again.

q-learning:
  term: Q-learning
  definition: Learning Q from experience, by moving one entry towards the target of each step.

deep-q-learning:
  term: deep Q-learning
  also: [DQN, deep Q-network]
  definition: Training a neural network to approximate Q, with targets from the Bellman equation.

epsilon-greedy:
  term: ε-greedy
  also: [epsilon-greedy]
  definition: Acting at random with probability ε, and otherwise taking the action that looks best.

experience-replay:
  term: experience replay
  also: [replay buffer]
  definition: Storing past steps and training on random samples of them.

soft-update:
  term: soft update
  definition: Moving the target network's parameters a small fraction of the way towards those being trained.

jupyter-notebook:
  term: Jupyter notebook
  definition: A file of text cells and code cells that you edit and run in a browser.

traceback:
  term: traceback
  definition: Python's report of an error, with where it happened and, on the last line, why.

derivative:
  term: derivative
  definition: "The change in a function's output for each unit of a tiny change in its input: the slope of its tangent."

exponential-function:
  term: exponential function
  definition: The number e, about 2.718, raised to the power of the input; it is always positive.

logarithm:
  term: logarithm
  definition: The exponent to which a base, here usually e, must be raised to give a number.

sigma-notation:
  term: sigma notation
  definition: The sign Σ, which adds up a term for each value of a counter.

unit-vector:
  term: unit vector
  definition: A vector of length 1, which gives only a direction.

conditional-probability:
  term: conditional probability
  definition: The probability of an event among only the cases that fit what is known.

expectation:
  term: expectation
  definition: "The long-run mean of a random variable: the sum of its values, each times its probability."

tensorflow:
  term: TensorFlow
  also: [Keras]
  definition: A library that computes with tensors and finds gradients. Keras is its toolkit for building networks from layers.

tensor:
  term: tensor
  definition: TensorFlow's array of numbers, with a shape and a type.

dense-layer:
  term: dense layer
  also: [fully connected layer]
  definition: A layer in which every unit takes every input.

logit:
  term: logit
  definition: A classifier's score, before the sigmoid or softmax turns it into a probability.

automatic-differentiation:
  term: automatic differentiation
  also: [autodiff, gradient tape]
  definition: Finding derivatives by recording a calculation's steps and applying the chain rule backwards through them.
