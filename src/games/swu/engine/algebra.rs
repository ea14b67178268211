//! The linear algebra that the fits share.

pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    // Four running sums, which the compiler turns into vector instructions.
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let mut sums = [0.0; 4];
    for (a, b) in a.iter().zip(b) {
        sums = [
            sums[0] + a[0] * b[0],
            sums[1] + a[1] * b[1],
            sums[2] + a[2] * b[2],
            sums[3] + a[3] * b[3],
        ];
    }
    sums.iter().sum::<f64>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f64>()
}

/// The inverse of a symmetric, positive definite matrix, by its Cholesky factor.
pub fn inverse(matrix: &[Vec<f64>]) -> Vec<Vec<f64>> {
    let size = matrix.len();
    let square = || vec![vec![0.0; size]; size];
    let (mut factor, mut columns, mut inverse) = (square(), square(), square());
    for (row, own) in matrix.iter().enumerate() {
        for (column, cell) in own.iter().enumerate().take(row + 1) {
            let rest = cell - dot(&factor[row][..column], &factor[column][..column]);
            factor[row][column] = if row == column {
                rest.sqrt()
            } else {
                rest / factor[column][column]
            };
        }
    }
    // The columns of the factor's inverse.
    for (at, column) in columns.iter_mut().enumerate() {
        for (row, own) in factor.iter().enumerate().skip(at) {
            column[row] = (f64::from(row == at) - dot(&own[at..row], &column[at..row])) / own[row];
        }
    }
    for (row, own) in columns.iter().enumerate() {
        for (column, other) in columns.iter().enumerate().take(row + 1) {
            let cell = dot(&own[row..], &other[row..]);
            (inverse[row][column], inverse[column][row]) = (cell, cell);
        }
    }
    inverse
}
