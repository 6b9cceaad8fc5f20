SPVET_ON(check_lifetime, Op::LifetimeStart, Op::LifetimeStop)
