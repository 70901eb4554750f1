pogo-replay 2
recording rules=2 ticks=266 finish=0 carrots=0 facing=0
identity name=yard map=78090539e649def1 tuning=0d8001dcf99e0685 inputs=5801bc5b4f5466f0 ode=bb85c73917633a6b
rules 2
# A charge from a stand crouches the spring, and its release reaches power_height within 5%.
level maps/yard.map
mode solver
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

60 plant
96 charge plant
expect player.planted
110 plant
expect events.bounce.power == 1
expect player.apex == 5 +- 0.25
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 plant
event 157 bounce power meter=1
event 240 mover_arrived mover:1
pose rider position 0:0,0,0 162:0,0,0 166:0,0,0.51 177:0,0,1.65 187:0,0,2.54 198:0,0,3.37 208:0,0,3.97 218:0,0,4.44 229:0,0,4.79
pose rider position 240:0,0,4.97 251:0,0,4.99 261:0,0,4.85 266:0,0,4.74
pose rider meter 0:0 60:0 156:1 157:0
pose rider spring 0:0 78:0.07 157:0.39 160:0.2 162:-0.05 167:0.01 266:0
pose rider standing 0:0 1:1 156:1 157:0
pose mover:0 offset 0:0,0,0 266:4.43,0,0
pose mover:1 offset 0:0,0,0 242:0,0,2
check all 0 IvV&YB@m.X!CWHx;l@sUpn@$LtbWG/bjypryrS;elHIeB!BXUIG?R$sosYbG!+AlLDPYCqRrDr$TrA*v/Yy-g.BJnVtex/dqJ%bw@BHJEtPa?VbV+.WlaSfi
check all 40 -NJm@FJE%.cLE*zIusBGAPMKbarpoSwens!Huzz/EQ@;IfIG+KQrhHz@ZvB%Ye$P;TkYHCbIfk%jh!L&wvkCamCYVA%bw;.TvRttc%oZD$f%Q+p@Rp*JPWy$
check all 80 Hr&IJXzWHEDsN-vilRAgmcBC&M&fGbcKrcs@?&mj.mIJYnFHUSiBwGdukwK!/riOJCXbNU!g?GSbgAVoplhoXXP@+L!f%V?pcbZqjy;.T!&pPhqPGa$.@bTi
check all 120 AR-chG-%jLmReBe.M-ma@o;xHAlLawdKbPY?$cwPXoRG.ObvteKaRPZ&c-%nmgt-JJ.?z;oQXM+jy/gZm$w%umlZuNjWXcA@Od;BfgHolausY%FgBEMl-Csa
check all 160 !JDlB.YuKKjQTJJnh!!JXlaIzzY-veMexxGa/Ev.xWGHCRaJ;k%E&epH@y+UBjkmz!StOQWjyjtNijmd&dnW-grdOefG%$qckiyQHVErpBfeYbIXsXf-ATOv
check all 200 Sf.-vBWEJI?nJt;kRe%YVu$$GkcajOHJmeGab/GvZ@IiM;&UceN?w/&/EWen/V@egEVI@%p-jxpsnXaLPpHQLloT!s@iOwKW?;%P%i&denoHpAD%YCUb&Cey
check all 240 ;&kSQWzbhsWMKfVDqqd$SIO-r@dPfJSzhHtP&iro!+*A;Kn%vL@FCXoJan.h&Jhw%&NhD-y/%%SwibZA$
check input 0 qbM58Ip94M
check rider 0 dxQVU?l@*xKOu?uSKzGHZaGBSQlL.NJnqD$pdhq%ozrCLitIDeIQZpe;xPQ;LOQFXMLkWnPGWrR?nJ1rClYXps!1VBTlnj-bd!Muz1XPsFzRSYU%t.gR?DTo
check rider 120 iltizseyguUvYA&TjdExZ/o@xDTZOMZoswrMfPYIEnzQbR./+R@RyQUknJMpQGcMa*IYRyDv/ucDJCRZ;wCfTZmCLdlujp-FtbA*Sb/V-!HgxtTKUl&pZi.s
check rider 240 Y-mcTeLx.sRWG?LWkQd-CKNnSX+
check timing 0 bK.YwLefwc?YHihA%!c.BiKya;XzX?V?EvAckU;embK1OpeExZQbdFD*OnUJSXHRTHk%Ja*bzQXFdENn;frR%xPtawrFxQub-%PrjSmvx1QUDywHwcfc*QU@
check timing 120 XVszQNYyzxI!zZ@dL+yT$NhTAKp+!e.hKwDiT+
check grabber 0 A
check race 0 CF
check mover:0 0 FK
check mover:1 0 FK238GH
end da3e25b617fb6bb6
