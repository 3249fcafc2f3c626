"""The fields of vision_msgs' detections, as a bag gives them."""


def _xyz(values):
    return dict(zip("xyz", map(float, values), strict=True))


def header(frame="map"):
    return {"stamp": {"sec": 0, "nanosec": 0}, "frame_id": frame}


def pose(position=(0, 0, 0)):
    return {"position": _xyz(position), "orientation": {**_xyz((0, 0, 0)), "w": 1.0}}


def _detection(label, score, bbox, own_id):
    posed = {"pose": pose(), "covariance": [0.0] * 36}
    results = [{"hypothesis": {"class_id": label, "score": score}, "pose": posed}]
    return {"header": header(""), "results": results, "bbox": bbox, "id": own_id}


def solid(label, position, size, own_id="", score=0.9):
    return _detection(label, score, {"center": pose(position), "size": _xyz(size)}, own_id)


def flat(label, x, y, width, height, score=0.9):
    centre = {"position": {"x": x, "y": y}, "theta": 0.0}
    return _detection(label, score, {"center": centre, "size_x": width, "size_y": height}, "")


def array(*detections, frame="map"):
    return {"header": header(frame), "detections": list(detections)}
