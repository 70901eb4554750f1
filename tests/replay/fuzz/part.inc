# For seed.pogo to include.
2 charge
expect not player.planted
