"""What is kept between visits: settings, records and runs."""
