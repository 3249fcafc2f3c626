"""Rotations and transforms as matrices."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray


def rotation_matrix(quaternion: Sequence[float]) -> NDArray[np.float64]:
    """Returns the 3 by 3 matrix of a quaternion that is given as x, y, z and w.

    All zeros, as in a message that nobody filled in, means no rotation.
    """
    # Imported here, since it takes a third of a second and most robots never need it.
    from scipy.spatial.transform import Rotation

    if not np.isfinite(quaternion).all():
        return np.full((3, 3), np.nan)
    return np.asarray(Rotation.from_quat(quaternion).as_matrix() if any(quaternion) else np.eye(3))


def transform_matrix(
    translation: Sequence[float], quaternion: Sequence[float]
) -> NDArray[np.float64]:
    matrix = np.eye(4)
    matrix[:3, :3] = rotation_matrix(quaternion)
    matrix[:3, 3] = translation
    return matrix
