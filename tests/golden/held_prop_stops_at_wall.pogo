pogo-replay 2
recording rules=2 ticks=281 finish=0 carrots=0 facing=0
identity name=vault map=679d78c18dc3ccbc tuning=ac8ec022cf2013c9 inputs=df740a87363fc4ae ode=bb85c73917633a6b
rules 2
# A held prop that is pressed into a thin wall at x = -2.875 stays on this side of it.
level maps/vault.map
mode custom
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 150
set upright_torque 30000

10 plant pitch=-30
1 grab plant
30 plant pitch=0
20 plant yaw=90
20 plant yaw=180
200 move=0,1
expect player.x < -1.5
expect key.x > -2.7
expect always_true

entity mover:0 door
entity mover:1 gate
entity mover:2 hatch
entity mover:3 shutter
entity mover:4 lift
entity trigger:0 pedestal
entity trigger:1 heavy_plate
entity trigger:2 light_plate
entity trigger:3 riding_pedestal
entity prop:0 key
entity prop:1 decoy
entity prop:2 hidden
entity prop:3 weight
entity prop:4 idol
event 1 plant
event 11 grab prop:0
event 82 bounce default
event 149 bounce default
event 217 bounce default
pose rider position 0:0,0,0 81:0,0,0 90:-0.37,0,0.37 101:-0.83,0,0.67 112:-1.29,0,0.8 123:-1.75,0,0.76 134:-2.21,0,0.55
pose rider position 142:-2.52,0,0.29 149:-2.52,0,0 158:-2.52,0,0.37 169:-2.52,0,0.67 180:-2.52,0,0.8 191:-2.52,0,0.76 202:-2.52,0,0.55
pose rider position 212:-2.52,0,0.22 217:-2.52,0,0 226:-2.52,0,0.37 237:-2.52,0,0.67 248:-2.52,0,0.8 259:-2.52,0,0.76 270:-2.52,0,0.55
pose rider position 280:-2.52,0,0.22 281:-2.52,0,0.17
pose rider standing 0:0 1:1 81:1 82:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose prop:0 position 0:2,0,0.25 11:1.99,0,0.26 14:1.96,0,0.34 18:1.81,0,0.57 23:1.66,0,0.97 27:1.58,0,1.19 33:1.53,0,1.33
pose prop:0 position 42:1.49,0.01,1.39 45:1.4,0.1,1.39 48:1.21,0.29,1.39 55:0.63,0.87,1.4 61:0.28,1.22,1.4 64:0.07,1.3,1.4
pose prop:0 position 67:-0.22,1.3,1.4 71:-0.58,1.14,1.4 78:-1.05,0.59,1.4 81:-1.2,0.39,1.4 86:-1.58,0.16,1.62 93:-1.96,0.05,1.87
pose prop:0 position 103:-2.41,0.01,2.11 108:-2.62,0,2.17 123:-2.63,0,2.15 133:-2.63,0,1.98 142:-2.63,0,1.7 145:-2.56,0,1.58
pose prop:0 position 149:-2.59,0,1.4 150:-2.63,0,1.45 154:-2.57,0,1.62 164:-2.61,0,1.96 174:-2.62,0,2.15 184:-2.62,0,2.21
pose prop:0 position 195:-2.62,0,2.11 206:-2.62,0,1.84 217:-2.62,0,1.4 218:-2.63,0,1.45 222:-2.57,0,1.62 232:-2.61,0,1.96
pose prop:0 position 242:-2.62,0,2.15 252:-2.62,0,2.21 263:-2.62,0,2.11 274:-2.62,0,1.84 281:-2.62,0,1.58
pose prop:1 position 0:0,-2,0.25
pose prop:2 position 0:-3.25,0,0.25
pose prop:3 position 0:12,0,0.25
pose prop:4 position 0:20,0,0.25
pose prop:0 turn 0:1,0,0,0 41:1,0,0,0 43:0.997,0,0,0.081 48:0.937,0,0,0.348 55:0.838,0,0,0.546 62:0.756,0,0,0.655 67:0.512,0,0,0.859
pose prop:0 turn 74:0.26,0,0,0.966 83:0.102,0,0,0.995 101:0.015,0,0,1 108:0.007,0,0,1 112:-0.009,0,0,1 281:0,0,0,1
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:0 held 0:0 10:0 11:1
check all 0 LKjjwEE@CzWUwrBLxjVHgzhfCO&&-C/w?pvMpedRgFZGSN.iJRNqILuuNlm!Z*NVZZu&DZ+caFGe!wAwrjcLsHqy?fuSvGaoRGFQFXTfaChSYMjDJoO%-ade
check all 40 Q*RPwPuDD*J@dBs@FODhNnJwLaaNAmtWb/yGdrfz?utZMNO+uLOwJB.OnWl%xrWGmGdkbpEtLtIlGoZouUb/U/%sLY;R&cgz/-dnPrE$wDylTBXKL!g!RwCX
check all 80 Is;yokotKyIQo@LwiQjkvGoi-QYxI-oW!XnUTUqIugRigjVw?e-KlyZyEg@wUHI.XO/ZVVlAvHqpZe%%IqlTE$wpbbTAWEFhMtP?$?LEemb;DGwM;ca@ACZl
check all 120 DY!hwQJWHDer++QQe&yuDRTSp/hADmdWafc;Qhj$YbSXDig&Azwp!izU-mFz$ZYb!YjZLVZEmQPHWlV!/Xlxb?P!J&x;JNM%LtMTNiOqZ!l*Z*X/VY*PfOFC
check all 160 kCfsXhjNz*PukGGhfIs&@dtiv@Qp+wN&kFpNy&WxmsLsaaXTJGEMX%Ffy&h*@Uw?JU!AqAH;drTfv%w;@RrpkESOIIk!lyWqkLSDR@NuMX!t&gY*SYBQKVvd
check all 200 G-T!ftL/rZVpCkgWm/+R+!X@nBZmYJx@ZtheDQ&X-S?D;Z/rd;qU/bQuYUO!GokSMmxH-WImDapow!NoCKcmshwjyBuLCC-p%t$TAvVBfvxmM;FsGMnO!naX
check all 240 FAySnWZL!!SsCffDiEY/ZqLwINqevh?&tTivp!FtCA;sOZOmcL/BNf.%%%RmpXfNeHqqu&r.*O@DjFDgbb+?wY+FkANUYPr;cwWc%gMIpBHBbBWNOhvxtAKA
check all 280 .!Zi*j
check input 0 qG*8;M29q19U19v
check rider 0 mn80orP.aY%uiQN&EVUmgVBoiAW!YC+V1oqNVgX;BS1PvDjf-vVyM/s@!Nf?IMt-Ju/S&t+B.patpDok@yUPxp;Yr+ipDGYyo-oft?knCGP1MR*jkeduH$T!
check rider 198 Oadv+1N&US.EJu/S&t+B.patpDok@yUPxp;Yr+ipDGYyo-oft?knCGP1MR*jkeduH$T!Oadv+1N&US.EJu/S
check timing 0 bE80dgmiJ%gWLEty*54UO;ZSgWFk%Rm*55uEzPEA%PFvuQ?
check grabber 0 A10W!29f19*19c.ZTe*KbvFyMeQxSbYtBD;aPG+H&jt!hVB;k*f.LEQyNluxy;LMDUdU?kxO?SF-Nu/c@Cj%SUg&fyZ;v@FVWbi+vTzxTIMjoJrM!g@S/OrF
check grabber 189 BolQYphJBTxqwzA!RQhx&aF-Nu/c@Cj%SUg&fyZ;v@FVWbi+vTzxTIMjoJrM!g@S/OrFBolQYphJBTxqwzA!RQhx&aF-N
check race 0 Cx147V
check mover:0 0 F
check mover:1 0 F
check mover:2 0 F
check mover:3 0 F
check mover:4 0 F
check trigger:0 0 u
check trigger:1 0 f
check trigger:2 0 k
check trigger:3 0 w
check prop:0 0 .d$k?zuTf$%U*x*qFd&L-Sj.LrqF*RS@sOmgVvrdF@HERL-VJ@WfqA&y@aRowRWzmopWpvKQW.VXBeASmE/%I%QFTSVCL*ibwLGWz1ku-OxNS$cX?%1vdPbM
check prop:0 120 GRvAj?jG*qbyJCl/$cFqBu$oJcxLs*kBc/Vf?*CMwL*Gr./iVvMUmOI;tMYnuYK&gVgLGJAx%-R!XmMNazdhtN-xGrXS%xFHTpRnd&@zJcnjf&;kOwe1/njO
check prop:0 240 XSQKUfe@+Nr;Dd/xLCVBWC*pM/wYjuLmu!oXeaTDP-
check prop:1 0 KtJ1rn/Dg@S
check prop:2 0 nC.Q$T-zQKc
check prop:3 0 OGFAbyHj@A
check prop:4 0 +%JQlUK*+Gm
end be75fdac312b3100
