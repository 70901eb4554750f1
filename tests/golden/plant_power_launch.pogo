pogo-replay 2
recording rules=2 ticks=260 finish=0 carrots=0 facing=0
identity name=yard map=78090539e649def1 tuning=ac8ec022cf2013c9 inputs=dff5d2572a0acf4a ode=bb85c73917633a6b
rules 2
# A release from a stand is a Power launch, with no window to hit.
level maps/yard.map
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

10 plant
150 charge plant
100 plant
expect events.bounce.power == 1
expect bounce.tick == 161
expect player.apex == 5 +- 0.005
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 plant
event 161 bounce power meter=1
event 240 mover_arrived mover:1
pose rider position 0:0,0,0 160:0,0,0 170:0,0,1.11 180:0,0,2.08 190:0,0,2.91 199:0,0,3.54 209:0,0,4.11 219:0,0,4.54 230:0,0,4.85
pose rider position 240:0,0,4.99 251:0,0,4.98 260:0,0,4.84
pose rider meter 0:0 12:0.02 107:1 160:1 161:0
pose rider standing 0:0 1:1 160:1 161:0
pose mover:0 offset 0:0,0,0 260:4.33,0,0
pose mover:1 offset 0:0,0,0 242:0,0,2
check all 0 !AYTDp*TxdKQV*hOLFByUQAyXj.KGsPEUhbmVmSWpBDnn/F$AqeDSdP/ajXWh.iXIpIDOlJDBQGOalZSwrEE/jMCF/sKYX+GCbOIjU+iNXlMzKbH@kV!y@MO
check all 40 !jllI.nfe;NX@z/si-eksZMwtj@PIXs//.es&C!hMpo!UC@v@zO;kwfNUWGH@puSirQDsBY%HHLiUKxm&kUb?f?!v*MqnLN;Z?JTRhOnrq$A/!+UAd...;Eu
check all 80 a-yWdYZLgGbIHHbpwhqRb-gENf!+GkbZ!.C;YLHFp%srDFRvsLacg@EKEjRU!flzHUZTTvEEoRvgWvugtKGgKEmIdlhjRf$c?FObgZHYU?Bt!*$PH$N;FcmV
check all 120 qo&nN.yVRZ+YtMG%YNN@o!MzRI$$TafuULWHPo$M@!I*NN;qPLG$+STMRqD@d.E$dercjpVz.IjJlC?NJpplkQJWIqkgXDIlo*tYN-.VpNNYbQPAK.!-&-BR
check all 160 oeZurYDr-STMIHHsfMzKBr/HIPByevkSUj+@GWmDyYh*MucILaoEonIzIcPweFu&xvNY;xLDKvaYCOE%yPmCTXRyNsyLfysrUhNGSUQRc&aYU/VvunoPbyVw
check all 200 k;vTytgpk;OCP?.tkPWl&uesQZ.DocB&-$CUH?LmDWN;et&utoGf*ianHt?rqZWQLaXIYSSxemHUM!RgBqEwLv;i&EljZOzHVkbu*$lU++&PVZYo@tnZdB*W
check all 240 $jFJWz;MX$ee@cE%Z-xp/-MxG!qldgfhh$PVjVtd?k+tJ$XNNwlDoPgR%SEeBH$
check input 0 qbM8Ip148M
check rider 0 mn159FlFct.qbIA+.MYm/&BjqxRvx&x!yL1jncwMnYUB$%dNMW;EK;hZoYaXg@A-vXGWtXKk-ZlOhudFawVCneJhB+a$Ed;b.&y$oDqVc
check timing 0 bE9waGfMndsU&PqSsEC;jhsK*omMTsUHvl&vYpIL-EkyAk1dUjT&bZtBLO1$r&iHg-gtpCcBwxzRStmtfvgZe%yCDsQ%?N*+t!S54!
check grabber 0 A
check race 0 Cx
check mover:0 0 FK
check mover:1 0 FK238GH
end cbbe12fe44a387b8
