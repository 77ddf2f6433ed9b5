const
  Limit = 100;
