shoulder: 0.0
elbow: 0.0
